import type { GameEvent } from '#game/events';
import type { Point } from '#level/level';
import { brass } from '../cast/materials';
import {
  cold,
  dustCloud,
  type EffectEvent,
  type EffectTable,
  gold,
  headingOf,
  hot,
  smoke,
  up,
  white,
} from './common';
import type { Effects } from './effects';
import {
  chip,
  closingRing,
  flare,
  mote,
  puff,
  ray,
  ring,
  shockwave,
  spark,
  star,
  steam,
  streak,
} from './particle-kinds';

const blood = [0xffffff, 0xff7a80, 0xe8384f];
const fireball = [0xffffff, 0xffd070, 0xf08030, 0x8a4438, 0x4a3c48];
const scrap = [0x8d88a0];
const plating = [brass[2], brass[1]];
const night = 0x08060e;

/** Where an attack meets a guard. In these events, `dx` points towards the attacker. */
function guardPoint(event: GameEvent): Point {
  return { x: event.x + event.dx * 13, y: event.y - 2 };
}

function clash(effects: Effects, at: Point, angle: number, count: number, colours: readonly number[]): void {
  effects.spawn(star, at, { size: 6 + count, life: 6, colours });
  effects.spray(spark, at, { count, speed: 280, angle, spread: 0.9, size: 1.6, life: 20, colours });
}

function explode(effects: Effects, at: Point, size: number, delay = 0): void {
  const scatter = { x: size / 3, y: size / 3 };
  effects.spawn(ring, at, { size: size * 2, life: 16, delay, colours: hot });
  effects.spray(puff, at, {
    count: 11,
    speed: size * 8,
    scatter,
    size: size / 2,
    life: 34,
    delay,
    colours: fireball,
  });
  effects.spray(spark, at, { count: 12, speed: 360, size: 2, life: 34, delay, colours: hot });
  effects.spray(chip, at, {
    count: 8,
    speed: 260,
    angle: up,
    spread: 1.3,
    size: 3,
    life: 80,
    delay,
    colours: scrap,
  });
}

function muzzleFlash(effects: Effects, event: EffectEvent, size: number, colours: readonly number[]): Point {
  const at = event.muzzle;
  const angle = headingOf(event);
  effects.spray(puff, at, { count: 2, speed: 50, angle, spread: 0.8, size: 2.6, life: 18, colours: smoke });
  effects.spray(spark, at, {
    count: size / 3,
    speed: size * 32,
    angle,
    spread: 0.5,
    size: 1,
    life: 10,
    colours,
  });
  effects.spawn(star, at, { size, life: 4, angle, colours: colours.slice(0, 2) });
  return at;
}

export const combatEffects: EffectTable = {
  fire: (effects, event) => muzzleFlash(effects, event, 9, hot),
  enemyFire: (effects, event) => muzzleFlash(effects, event, 8, blood),
  fireCharged(effects, event) {
    effects.spawn(ring, muzzleFlash(effects, event, 18, hot), { size: 20, life: 10, colours: gold });
    effects.shake.jolt(3, -event.dx, -event.dy);
  },
  charged: (effects, event) =>
    effects.spawn(closingRing, event, { size: 34, life: 10, colours: gold, follows: event.entity }),
  overheat(effects, event) {
    effects.spray(steam, event, {
      count: 12,
      speed: 46,
      angle: up,
      spread: 0.8,
      size: 7,
      life: 50,
      delay: 30,
      colours: white,
    });
  },
  jammed: (effects, event) =>
    effects.spray(puff, event, {
      count: 4,
      speed: 50,
      angle: up,
      spread: 1,
      size: 3,
      life: 22,
      colours: smoke,
    }),
  shotBurst: (effects, event) => clash(effects, event, headingOf(event) + Math.PI, 4, hot),
  deflect: (effects, event) => clash(effects, guardPoint(event), headingOf(event), 6, cold),
  block(effects, event) {
    clash(effects, guardPoint(event), headingOf(event), 6, cold);
    effects.shake.jolt(2, -event.dx, 0);
  },
  parry(effects, event) {
    const at = guardPoint(event);
    const angle = headingOf(event);
    if (effects.flash.fire(at.x, at.y, { light: 0xffd070, dimColour: night, strength: 1 })) {
      effects.spray(spark, at, {
        count: 16,
        speed: 560,
        angle,
        spread: 1.15,
        size: 2.4,
        life: 44,
        colours: hot,
      });
      effects.spawn(ring, at, { size: 42, life: 18, colours: gold });
      effects.spray(ray, at, { count: 9, speed: 0, size: 76, life: 16, colours: gold });
      effects.spawn(flare, at, { size: 27, life: 10, angle: Math.PI / 4, colours: gold.slice(1) });
      effects.spawn(flare, at, { size: 60, life: 12, colours: gold });
    }
    effects.spawn(ring, at, { size: 21, life: 12, colours: white });
    effects.spawn(star, at, { size: 12, life: 7, colours: white });
    effects.spray(spark, at, { count: 9, speed: 340, angle, spread: 1, size: 1.6, life: 30, colours: hot });
    effects.shake.jolt(5, -event.dx, 0);
  },
  guardBreak(effects, event) {
    effects.spawn(ring, event, { size: 30, life: 14, colours: blood });
    effects.spray(chip, event, {
      count: 12,
      speed: 230,
      angle: up,
      spread: 1.5,
      size: 3,
      life: 44,
      colours: cold,
    });
    effects.shake.jolt(4, event.dx, event.dy);
  },
  hurt(effects, event) {
    effects.flash.fire(event.x, event.y, { light: 0xff5060, dimColour: 0x1c060c, strength: 0.6 });
    effects.spray(ray, event, { count: 7, speed: 0, size: 40, life: 11, colours: blood });
    effects.spray(chip, event, {
      count: 5,
      speed: 200,
      angle: up,
      spread: 1.2,
      size: 2,
      life: 44,
      colours: plating,
    });
    effects.shake.jolt(5, event.dx, event.dy);
  },
  death(effects, event) {
    effects.flash.fire(event.x, event.y, { light: 0xff5060, dimColour: night, strength: 1 });
    effects.spawn(ring, event, { size: 54, life: 22, colours: blood });
    effects.spray(mote, event, { count: 14, speed: 330, size: 6, life: 40, colours: blood });
    effects.spray(chip, event, {
      count: 16,
      speed: 300,
      angle: up,
      spread: 1.6,
      size: 3.4,
      life: 70,
      colours: plating,
    });
    effects.shake.jolt(7, event.dx, event.dy);
  },
  respawn(effects, event) {
    effects.spawn(closingRing, event, { size: 54, life: 16, colours: gold, follows: event.entity });
    effects.spray(mote, event, {
      count: 12,
      speed: 50,
      angle: up,
      spread: 0.4,
      scatter: { x: 9, y: 12 },
      size: 3,
      life: 36,
      colours: gold,
    });
  },
  enemyHit(effects, event) {
    clash(effects, event, headingOf(event), 8, hot);
    effects.shake.jolt(1.6, event.dx, event.dy);
  },
  stagger: (effects, event) => effects.spawn(ring, event, { size: 24, life: 14, colours: gold }),
  finisher(effects, event) {
    const isFlashing = effects.flash.fire(event.x, event.y, {
      light: 0xffffff,
      dimColour: night,
      strength: 1,
    });
    for (const angle of [-0.5, Math.PI - 0.5, 0.35, Math.PI + 0.35])
      effects.spawn(ray, event, { size: 96, life: 14, angle, colours: blood });
    effects.spawn(flare, event, { size: isFlashing ? 54 : 21, life: 10, angle: -0.5, colours: white });
    effects.shake.jolt(6, event.dx, event.dy);
  },
  enemyDeath(effects, event) {
    explode(effects, event, 16);
    effects.shake.jolt(3, event.dx, event.dy);
  },
  bossRoar(effects, event) {
    for (const delay of [0, 9, 18]) effects.spawn(ring, event, { size: 120, life: 28, delay, colours: cold });
    effects.shake.jolt(6, 1, 0.3);
  },
  bossSlam(effects, event) {
    const floor = event.feet;
    dustCloud(effects, floor, 9, 380, 8);
    effects.spawn(shockwave, floor, { size: 90, life: 20, colours: cold });
    effects.spray(spark, floor, {
      count: 14,
      speed: 420,
      angle: up,
      spread: 1.2,
      size: 2,
      life: 34,
      colours: hot,
    });
    effects.shake.jolt(7, 0, 1);
  },
  bossPush(effects, event) {
    effects.spawn(ring, event, { size: 48, life: 18, colours: hot });
    effects.spray(mote, event, { count: 12, speed: 140, size: 3, life: 28, colours: hot });
  },
  bossPop(effects, event) {
    const size = Math.hypot(event.dx, event.dy);
    effects.spawn(streak, event, { size, life: 14, angle: headingOf(event) + Math.PI, colours: hot });
    effects.spawn(
      ring,
      { x: event.x - event.dx, y: event.y - event.dy },
      { size: 36, life: 12, colours: hot },
    );
    effects.shake.jolt(2, event.dx, event.dy);
  },
  bossDeath(effects, event) {
    effects.flash.fire(event.x, event.y, { light: 0xffffff, dimColour: night, strength: 1 });
    for (let blast = 0; blast < 7; blast++) {
      const at = {
        x: event.x + Math.cos(blast * 2.4) * blast * 5,
        y: event.y + Math.sin(blast * 2.4) * blast * 4,
      };
      explode(effects, at, 22, blast * 9);
    }
    effects.spray(ray, event, { count: 16, speed: 0, size: 190, life: 40, colours: gold });
    effects.shake.jolt(10, 1, 1);
  },
};
