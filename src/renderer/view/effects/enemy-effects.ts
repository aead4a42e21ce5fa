import { bone, ember, magenta } from '../cast/materials';
import { cold, dustCloud, type EffectTable, headingOf, hot, smoke, up, white } from './common';
import { chip, closingRing, mote, puff, ray, ring, spark, star, steam, streak } from './particle-kinds';

const embers = [ember[2], ember[1], ember[0]];
const fireworks = [magenta[2], magenta[1], magenta[0]];
const porcelainDust = [bone[2], bone[1], bone[0]];

/** Effects that belong to one kind of enemy. */
export const enemyEffects: EffectTable = {
  collectorEat: (effects, event) =>
    effects.spawn(closingRing, event, { size: 36, life: 12, colours: embers }),
  collectorChoke(effects, event) {
    effects.spray(puff, event, { count: 7, speed: 190, size: 4, life: 18, colours: smoke });
    effects.shake.jolt(3, 0, 1);
  },
  stutterPush: (effects, event) => effects.spawn(ring, event, { size: 28, life: 14, colours: embers }),
  stutterPop(effects, event) {
    const from = { x: event.x - event.dx, y: event.y - event.dy };
    const size = Math.hypot(event.dx, event.dy);
    effects.spawn(streak, event, { size, life: 12, angle: headingOf(event) + Math.PI, colours: embers });
    effects.spray(chip, from, {
      count: 8,
      speed: 90,
      scatter: { x: 6, y: 14 },
      size: 3,
      life: 16,
      colours: embers,
    });
    effects.spawn(closingRing, event, { size: 30, life: 10, colours: embers });
  },
  stutterRefused(effects, event) {
    const echo = { x: event.x + event.dx, y: event.y + event.dy };
    effects.spawn(star, echo, { size: 18, life: 8, colours: white });
    effects.spray(chip, echo, { count: 8, speed: 190, size: 3, life: 30, colours: embers });
  },
  twinDown: (effects, event) =>
    effects.spray(chip, event, {
      count: 7,
      speed: 170,
      angle: up,
      spread: 1.2,
      size: 3,
      life: 34,
      colours: porcelainDust,
    }),
  twinMend: (effects, event) =>
    effects.spawn(closingRing, event, { size: 36, life: 12, colours: porcelainDust }),
  pointerBeam: (effects, event) => effects.shake.jolt(3, -event.dx, -event.dy),
  kettleLid: (effects, event) =>
    effects.spray(
      spark,
      { x: event.x, y: event.y - 13 },
      { count: 6, speed: 150, angle: up, spread: 1.5, size: 1.4, life: 12, colours: cold },
    ),
  kettleSteam: (effects, event) =>
    effects.spray(steam, event, {
      count: 14,
      speed: 330,
      angle: headingOf(event),
      spread: 0.2,
      size: 7,
      life: 34,
      colours: white,
    }),
  squibBlast(effects, event) {
    const radius = event.dx;
    effects.flash.fire(event.x, event.y, { light: 0xffd070, dimColour: 0x08060e, strength: 0.7 });
    effects.spawn(ring, event, { size: radius * 1.2, life: 14, colours: hot });
    effects.spray(ray, event, { count: 12, speed: 0, size: radius * 1.5, life: 14, colours: hot });
    effects.spray(puff, event, { count: 22, speed: 400, size: 15, life: 30, colours: [...hot, ...smoke] });
    effects.spray(mote, event, { count: 26, speed: 380, size: 4, life: 50, colours: fireworks });
    dustCloud(effects, { x: event.x, y: event.y + 14 }, 5, 300, 6);
    effects.shake.jolt(7, 0, 1);
  },
};
