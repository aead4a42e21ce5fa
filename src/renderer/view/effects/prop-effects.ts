import type { GameEvent } from '#game/events';
import { pine, steel } from '../cast/materials';
import { cold, dustCloud, type EffectTable, gold, headingOf, hot, kickUpDust, up, white } from './common';
import type { Effects } from './effects';
import { chip, mote, plank, puff, ring, spark, star } from './particle-kinds';

function sparkle(size: number) {
  return (effects: Effects, event: GameEvent): void => {
    effects.spawn(ring, event, { size, life: 18, colours: gold.slice(1) });
    effects.spray(mote, event, { count: size / 2, speed: size * 6, size: 3, life: 46, colours: gold });
    const scatter = { x: size * 0.7, y: size * 0.7 };
    effects.spray(star, event, {
      count: 5,
      speed: 0,
      spread: 0,
      scatter,
      size: 6,
      life: 14,
      delay: 22,
      colours: white,
    });
  };
}

/** In these events, `dx` and `dy` are the size of what broke. */
function rubble(count: number, speed: number, jolt: number) {
  return (effects: Effects, event: GameEvent): void => {
    const { dust, terrain } = effects.scenery.look;
    const scatter = { x: event.dx / 2, y: event.dy / 2 };
    effects.spray(puff, event, {
      count: count / 2,
      speed: speed / 2,
      scatter,
      size: 2 + count / 5,
      life: 30,
      colours: [dust],
    });
    effects.spray(chip, event, {
      count,
      speed,
      scatter,
      size: 1.5 + count / 7,
      life: 60,
      colours: terrain.stone.slice(6, 7),
    });
    effects.shake.jolt(jolt, 0, 1);
  };
}

export const propEffects: EffectTable = {
  checkpoint: sparkle(26),
  cog: sparkle(30),
  key: sparkle(24),
  pickup: sparkle(54),
  exit: sparkle(60),
  switchOn(effects, event) {
    effects.spawn(ring, event, { size: 22, life: 14, colours: gold });
    effects.spray(spark, event, {
      count: 6,
      speed: 200,
      angle: up,
      spread: 1.2,
      size: 1,
      life: 22,
      colours: hot,
    });
  },
  switchOff: (effects, event) => effects.spawn(ring, event, { size: 14, life: 12, colours: cold }),
  doorOpen: (effects, event) => dustCloud(effects, effects.floorUnder(event), 2, 60, 3),
  doorClose: (effects, event) => dustCloud(effects, effects.floorUnder(event), 3, 110, 4),
  /** `dx` is the way that it is shoved. */
  crateScrape(effects, { feet, dx, entity }) {
    const behind = { x: feet.x - (dx * (entity?.width ?? 0)) / 2, y: feet.y };
    const ahead = { x: 2 * feet.x - behind.x, y: feet.y };
    kickUpDust(effects, behind, up - dx * 0.9, 2, 50, 3);
    kickUpDust(effects, ahead, up + dx * 0.9, 3, 130, 3);
  },
  /** `dx` is its width, and `dy` the speed of its fall. */
  crateLand(effects, { feet, dx, dy }) {
    for (const side of [-1, 1])
      kickUpDust(effects, { x: feet.x + (side * dx) / 2, y: feet.y }, up + side * 1.3, 5, dy / 2, 5);
    effects.shake.jolt(Math.min(3.5, dy / 160), 0, 1);
  },
  crateBreak(effects, event) {
    const scatter = { x: event.dx / 2, y: event.dy / 2 };
    const burst = { scatter, angle: up, spread: 1.5, speed: 260 };
    effects.spray(puff, event, {
      scatter,
      count: 8,
      speed: 110,
      size: 6,
      life: 28,
      colours: [effects.scenery.look.dust],
    });
    effects.spray(plank, event, { ...burst, count: 10, size: 16, life: 70, colours: [pine[1]] });
    effects.spray(chip, event, { ...burst, count: 8, size: 3, life: 60, colours: [steel[1]] });
    effects.shake.jolt(3, 0, 1);
  },
  /** The scope draws its own rewind. This is the jolt of it. */
  scopeRestore: (effects) => effects.shake.jolt(2, -1, 0),
  floorBreak: rubble(22, 240, 5),
  crumbling: rubble(3, 30, 0),
  crumbled: rubble(9, 70, 0),
  floodStart: (effects) => effects.shake.jolt(2, 0, 1),
  surge: (effects, { dx, dy }) => effects.shake.jolt(1.5, dx, dy),
  crusherSlam(effects, event) {
    const face = effects.surfaceAlong(event, event.dx, event.dy);
    const colours = [effects.scenery.look.dust];
    for (const side of [-1, 1]) {
      const angle = headingOf(event) + side * 1.75;
      effects.spray(puff, face, { count: 5, speed: 300, angle, spread: 0.2, size: 5, life: 30, colours });
      effects.spray(spark, face, {
        count: 3,
        speed: 380,
        angle,
        spread: 0.3,
        size: 1,
        life: 20,
        colours: hot,
      });
    }
    effects.shake.jolt(2.4, event.dx, event.dy);
  },
};
