import { echoTones } from '../art/palette';
import { type EffectTable, headingOf, up } from './common';
import { closingRing, flare, mote, ray, ring, streak } from './particle-kinds';

const fading = echoTones.toReversed();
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
    if (effects.flash.fire(event.x, event.y, { light: echoTones[1], dimColour: 0x03101e, strength: 1 })) {
      effects.spawn(closingRing, event, { size: 96, life: 24, colours: echoTones, follows });
      effects.spray(ray, event, { count: 8, speed: 0, size: 54, life: 14, colours: fading });
    }
    effects.spawn(closingRing, event, { size: 39, life: 12, colours: echoTones.slice(1), follows });
    effects.shake.jolt(3, event.dx, event.dy);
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
