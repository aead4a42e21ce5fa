import { clamp } from '#game/maths';
import { cold, dustCloud, type EffectTable, headingOf, hot, kickUpDust, up, white } from './common';
import { chip, droplet, puff, ray, ring, shockwave, spark, star } from './particle-kinds';

/** The landing speed, in pixels a second, that raises the most dust. */
const hardLanding = 380;

export const movementEffects: EffectTable = {
  step: (effects, event) => kickUpDust(effects, event.feet, up - Math.sign(event.dx), 1, 26, 2.4),
  jump(effects, event) {
    dustCloud(effects, event.feet, 2, 60, 3);
    kickUpDust(effects, event.feet, up, 2, 70, 2.5);
  },
  land(effects, event) {
    const weight = clamp(Math.abs(event.dy) / hardLanding, 0.3, 1);
    dustCloud(effects, event.feet, Math.round(4 * weight), 130 * weight, 2 + 2.4 * weight);
  },
  skid: (effects, event) => kickUpDust(effects, event.feet, up + Math.sign(event.dx) * 1.1, 6, 130, 4),
  slide(effects, event) {
    const angle = up - Math.sign(event.dx) * 1.2;
    kickUpDust(effects, event.feet, angle, 5, 90, 4);
    effects.spray(spark, event.feet, {
      count: 5,
      speed: 190,
      angle,
      spread: 0.3,
      size: 1,
      life: 16,
      colours: hot,
    });
  },
  wallKick(effects, event) {
    const wall = { x: event.x - Math.sign(event.dx) * 6, y: event.y + 6 };
    for (const angle of [up, -up]) kickUpDust(effects, wall, angle, 3, 80, 3.4);
  },
  dodge: (effects, event) => kickUpDust(effects, event.feet, up - Math.sign(event.dx) * 1.3, 4, 110, 3.4),
  dive: (effects, event) => effects.spawn(star, event, { size: 13, life: 8, colours: white }),
  diveLand(effects, event) {
    const { feet } = event;
    const colours = effects.scenery.look.terrain.stone.slice(6, 7);
    dustCloud(effects, feet, 7, 260, 6);
    effects.spawn(shockwave, feet, { size: 48, life: 16, colours: cold });
    effects.spray(ray, feet, {
      count: 6,
      speed: 0,
      angle: up,
      spread: 1.2,
      size: 46,
      life: 12,
      colours: hot,
    });
    effects.spray(chip, feet, { count: 9, speed: 250, angle: up, spread: 0.9, size: 3, life: 50, colours });
    effects.shake.jolt(5, 0, 1);
  },
  bounce(effects, event) {
    effects.spawn(ring, event.feet, { size: 20, life: 12, colours: cold });
    effects.shake.jolt(2, 0, 1);
  },
  splash(effects, event) {
    const { water, look } = effects.scenery;
    const weight = clamp(Math.abs(event.dy) / hardLanding, 0.35, 1);
    const spray = { angle: up, colours: [look.water.foam], scatter: { x: 7, y: 1 } };
    const surface = { x: event.x, y: effects.waterSurfaceNear(event) };
    water.addRipple(surface.x, surface.y, 2 + 3 * weight, effects.seconds);
    effects.spray(droplet, surface, {
      ...spray,
      count: 22 * weight,
      speed: 110 + 140 * weight,
      spread: 0.55,
      size: 2,
      life: 70,
    });
    effects.spray(puff, surface, { ...spray, count: 7, speed: 110 * weight, spread: 1.4, size: 4, life: 20 });
    kickUpDust(effects, { x: surface.x, y: surface.y + 8 }, -up, 10 * weight, 170 * weight, 2);
  },
  stroke: (effects, event) => kickUpDust(effects, event, headingOf(event) + Math.PI, 3, 60, 2),
  spring(effects, event) {
    dustCloud(effects, event, 3, 110, 3.5);
    effects.spawn(shockwave, event, { size: 24, life: 12, colours: white });
    effects.spray(ray, event, {
      count: 4,
      speed: 0,
      angle: up,
      spread: 0.08,
      scatter: { x: 9, y: 0 },
      size: 60,
      life: 14,
      colours: cold,
    });
  },
};
