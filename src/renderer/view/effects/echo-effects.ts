import { echoTones } from '../art/palette';
import { type EffectTable, headingOf, up } from './common';
import { closingRing, flare, mote, ray, ring, shard, star, streak } from './particle-kinds';

const fading = echoTones.toReversed();
const dimColour = 0x03101e;
const heroExtent = { x: 6, y: 12 };
/** However far the pop goes, its streak need only reach past the edge of the picture. */
const longestStreak = 760;

export const echoEffects: EffectTable = {
  echoPush(effects, event) {
    effects.spawn(ring, event, { size: 30, life: 16, colours: fading });
    effects.spawn(flare, event, { size: 33, life: 8, colours: fading.slice(0, 1) });
    effects.spray(mote, event, {
      count: 10,
      speed: 120,
      scatter: heroExtent,
      size: 3,
      life: 28,
      colours: fading,
    });
  },
  /** The streak and the rings all shrink towards the hero's new position, so that the player finds it quickly. */
  echoPop(effects, event) {
    const origin = { x: event.x - event.dx, y: event.y - event.dy };
    const follows = event.entity;
    const heading = headingOf(event);
    const length = Math.min(longestStreak, Math.hypot(event.dx, event.dy));
    effects.spray(mote, origin, {
      count: 22,
      speed: 260,
      angle: heading,
      spread: 0.5,
      scatter: heroExtent,
      size: 4,
      life: 30,
      colours: fading,
    });
    effects.spawn(ring, origin, { size: 21, life: 12, colours: fading.slice(1) });
    effects.spawn(streak, event, { size: length, life: 15, angle: heading + Math.PI, colours: fading });
    for (let back = 16; back < length; back += 22) {
      const at = { x: event.x - Math.cos(heading) * back, y: event.y - Math.sin(heading) * back };
      effects.spray(mote, at, {
        count: 1,
        speed: 150,
        angle: heading,
        spread: 0.3,
        scatter: { x: 7, y: 7 },
        size: 3.5,
        life: 36,
        colours: fading,
      });
    }
    if (effects.flash.fire(event.x, event.y, { light: echoTones[1], dimColour, strength: 1 })) {
      effects.spawn(closingRing, event, { size: 96, life: 24, colours: echoTones, follows });
      effects.spray(ray, event, { count: 8, speed: 0, size: 54, life: 14, colours: fading });
    }
    effects.spawn(closingRing, event, { size: 39, life: 12, colours: echoTones.slice(1), follows });
    effects.shake.jolt(3, event.dx, event.dy);
  },
  /** The frozen image bursts, with a ring for each note of the motif. The cast draws the link from the hero. */
  echoCall(effects, event) {
    if (effects.flash.fire(event.x, event.y, { light: echoTones[1], dimColour, strength: 1 })) {
      // Only one ring is large, because each that crosses the picture counts as a flash.
      effects.spawn(ring, event, { size: 102, life: 24, colours: fading });
      effects.spawn(ring, event, { size: 42, life: 20, delay: 9, colours: fading });
      effects.spray(ray, event, { count: 8, speed: 0, size: 84, life: 14, colours: fading });
      effects.spawn(flare, event, { size: 66, life: 12, colours: [echoTones[1]] });
    }
    effects.spawn(ring, event, { size: 33, life: 16, delay: 4, colours: fading });
    effects.spray(mote, event, {
      count: 16,
      speed: 300,
      scatter: heroExtent,
      size: 5,
      life: 44,
      colours: fading,
    });
  },
  /** The streak runs to the hero as a pop's does, but the hero has not moved, so the picture is not dimmed. */
  echoRelay(effects, event) {
    const heading = headingOf(event);
    const length = Math.min(longestStreak, Math.hypot(event.dx, event.dy));
    const follows = event.entity;
    const origin = { x: event.x - event.dx, y: event.y - event.dy };
    effects.spawn(ring, origin, { size: 21, life: 12, colours: fading.slice(1) });
    effects.spawn(streak, event, {
      size: length,
      life: 10,
      angle: heading + Math.PI,
      colours: fading,
      follows,
    });
    effects.spawn(closingRing, event, { size: 48, life: 10, colours: echoTones.slice(1), follows });
    effects.spray(mote, event, {
      count: 16,
      speed: 300,
      angle: heading,
      spread: 0.7,
      scatter: heroExtent,
      size: 4,
      life: 30,
      colours: fading,
    });
    effects.shake.jolt(2, event.dx, event.dy);
  },
  echoFading: (effects, event) =>
    effects.spawn(closingRing, event, {
      size: 42,
      life: 12,
      colours: echoTones.slice(1),
      follows: event.entity,
    }),
  /** Slow and upward, where being broken is sudden and falls. */
  echoFaded: (effects, event) =>
    effects.spray(mote, event, {
      count: 16,
      speed: 110,
      angle: up,
      spread: 0.15,
      scatter: heroExtent,
      size: 3,
      life: 44,
      delay: 22,
      colours: fading,
    }),
  echoBroken(effects, event) {
    effects.spawn(star, event, { size: 24, life: 7, angle: Math.PI / 4, colours: fading.slice(0, 2) });
    effects.spray(ray, event, { count: 5, speed: 0, size: 44, life: 9, colours: fading });
    effects.spray(shard, event, {
      count: 22,
      speed: 260,
      angle: up,
      spread: 1.9,
      scatter: heroExtent,
      size: 9,
      life: 60,
      colours: fading,
    });
  },
  echoRefused(effects, event) {
    const above = { x: event.x, y: event.y - 24 };
    for (const quarter of [1, 3, 5, 7])
      effects.spawn(ray, above, { size: 11, life: 16, angle: (quarter * Math.PI) / 4, colours: fading });
  },
  echoErased(effects, event) {
    const colours = [echoTones[1], echoTones[0], 0x4a4660];
    effects.spray(mote, event, {
      count: 24,
      speed: 70,
      angle: up,
      spread: 1,
      scatter: heroExtent,
      size: 4,
      life: 44,
      colours,
    });
  },
};
