import { hash } from '#view/art/noise';
import { lerp } from '#view/art/numbers';
import { emerald, gold, magenta, scarlet, silver, type Tones } from '#view/cast/materials';
import { add, cycle, polar, type Vec } from '#view/cast/rig/geometry';
import type { Area, Painter } from '#view/painter';

const ticksApart = 17;
const climbTicks = 24;
const burstTicks = 84;
const sparks = 42;
const trailLength = 7;

export interface Display {
  /** Where they burst. */
  readonly sky: Area;
  readonly radius: number;
  /** They go up in pairs, in the colours of the two players' scarves. */
  readonly inPairs: boolean;
}

/** Every third one opens in the shape of a cog. */
function drawBurst(
  painter: Painter,
  middle: Vec,
  tones: Tones,
  radius: number,
  age: number,
  isCog: boolean,
): void {
  const life = age / burstTicks;
  painter.glow(...middle, radius * 1.9, tones[1], 0.5 * (1 - life) * Math.min(1, age / 8));
  for (let spark = 0; spark < sparks; spark++) {
    const reach = isCog ? (spark % 6 < 3 ? 1 : 0.76) : cycle([1, 0.5, 0.8], spark);
    if (life > 0.65 && hash(spark, Math.floor(age / 5)) < (life - 0.65) * 3) continue;
    for (let back = isCog ? 2 : trailLength; back >= 0; back--) {
      const then = Math.max(0, age - back * (1 + age / 14)) / burstTicks;
      const out = polar((360 * spark) / sparks, radius * reach * (1 - (1 - then) ** 4));
      const [x, y] = add(middle, add(out, [0, radius * 0.3 * then ** 2]));
      const size = (radius > 40 ? 2 : 1) + Number(back === 0 && life < 0.6);
      painter.rectangle(
        Math.round(x),
        Math.round(y),
        size,
        size,
        tones[back < 2 && life < 0.6 ? 2 : 1],
        1 - back / 9,
      );
    }
  }
}

/** It follows from the clock alone, so it goes on unbroken from one shot to the next. */
export function drawFireworks(painter: Painter, { sky, radius, inPairs }: Display, clock: number): void {
  const newest = Math.floor(clock / ticksApart);
  for (let rocket = Math.max(0, newest - 7); rocket <= newest; rocket++) {
    const age = clock - rocket * ticksApart - climbTicks;
    const along = (rocket * 0.618) % 1;
    const place: Vec = [sky.left + sky.width * along, sky.top + sky.height * hash(rocket, 1)];
    const size = radius * lerp(0.7, 1, hash(rocket, 2));
    const shells: [Tones, number][] = inPairs
      ? [
          [scarlet, -size / 2],
          [emerald, size / 2],
        ]
      : [[cycle([gold, magenta, silver, gold, scarlet, emerald], rocket), 0]];
    for (const [tones, aside] of shells) {
      const [x, y] = add(place, [aside, 0]);
      if (age < 0)
        painter.rectangle(Math.round(x), Math.round(y + 3 * radius * (age / climbTicks) ** 2), 1, 4, gold[2]);
      else if (age < burstTicks) drawBurst(painter, [x, y], tones, size, age, rocket % 3 === 0);
    }
  }
}
