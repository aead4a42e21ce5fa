/** The Mainwheel, which has a pin for each of the campaign's cogs. They are fitted from the middle outward. */
import { mix } from '../../art/colour';
import type { Painter } from '../../painter';
import { brass, cavity, gold, iron, scarlet, shaded, velvet, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, origin, polar, roundTo, snap, times, type Vec, wave } from '../rig/geometry';
import type { DrawTrophy, Showing } from './showing';

const axleHeight = 136;
const ringGap = 17;
const rimRadius = 83;
const rimTeeth = 36;

/** Each ring has six pins more than the one inside it. */
export const pins = [1, 2, 3, 4].flatMap((ring) =>
  times(6 * ring, (place) => ({ ring, degrees: (60 * place) / ring - 90 })),
);

/** With its origin on the floor. */
const stand = cachedSprite((pen) => {
  for (const side of [-1, 1]) {
    pen.newPart();
    pen.poly(iron, 40 * side, -100, 54 * side, -100, 84 * side, -6, 70 * side, -6);
    pen.clipped(() => {
      for (let y = -58; y < -8; y += 10) pen.ball([side * (79 + y * 0.32), y], brass, 1.4);
    });
    pen.newPart();
    pen.poly(brass, 62 * side, 0, 66 * side, -8, 88 * side, -8, 92 * side, 0);
  }
  pen.newPart();
  pen.box(iron, -64, -47, 128, 6);
  pen.clipped(() => {
    for (let x = -58; x < 62; x += 9) pen.dot([x, -44], brass[1]);
  });
  pen.newPart();
  pen.box(brass, -3, -60, 6, 28);
  pen.box(brass, -8, -49, 16, 10);
});

/** The winding key, which hangs within the hero's reach. It is narrower as it turns edge on. */
const key = cachedSprite((pen, isLit: boolean, spread: number) => {
  const tones = isLit ? gold : shaded(brass);
  pen.box(tones, -2, -6, 4, 9);
  for (const side of [-1, 1]) pen.ball([side * spread * 7, 4], tones, 1.5 + spread * 5, 6);
  if (spread > 0.5)
    for (const side of [-1, 1]) pen.erase(() => pen.ball([side * spread * 8, 4], 0, spread * 2.6, 2.8));
});

const teeth = cachedSprite((pen, degrees: number) => {
  for (let tooth = 0; tooth < rimTeeth; tooth++)
    pen.at(origin, degrees + (360 * tooth) / rimTeeth, () => pen.poly(brass, 78, -5, 88, -3, 88, 3, 78, 5));
});

const face = cachedSprite((pen) => {
  pen.ball(origin, brass[0], rimRadius);
  pen.ball([0, -1], brass[2], rimRadius - 1);
  pen.ball(origin, brass[1], rimRadius - 2);
  pen.ball(origin, cavity, rimRadius - 5);
  for (const ring of [4, 3, 2, 1]) {
    pen.ball(origin, mix(cavity, velvet[0], 0.9), ring * ringGap + 7);
    pen.ball(origin, mix(cavity, velvet[0], 0.3), ring * ringGap - 7);
  }
  for (let rivet = 0; rivet < 24; rivet++) pen.dot(polar(15 * rivet, rimRadius - 3.5), brass[0]);
  pen.ball(origin, brass, 8);
  pen.ball(origin, scarlet, 5);
  pen.dot([-2, -2], white);
});

const pin = cachedLight((pen) => {
  pen.ball(origin, cavity, 5.5);
  pen.ball(origin, iron, 2);
});

const cog = cachedSprite((pen, isOddRing: boolean, degrees: number) => {
  const tones = isOddRing ? gold : ([brass[0], gold[0], gold[1]] as const);
  for (let tooth = 0; tooth < 6; tooth++)
    pen.at(origin, degrees + 60 * tooth, () => pen.box(tones, 3, -1.8, 5, 3.6));
  pen.ball(origin, tones[1], 5.4);
  pen.ball([0, -0.5], tones[2], 3.6);
  pen.ball([0, 0.3], tones[0], 3.1);
  pen.ball(origin, cavity, 1.6);
});

const rays = cachedLight((pen, degrees: number) => {
  for (let ray = 0; ray < 12; ray++)
    pen.at(origin, degrees + 30 * ray, () => pen.poly(gold[1], 80, -11, ray % 2 ? 108 : 126, 0, 80, 11));
});

/** `turned` is how far the whole wheel has gone round, in degrees. Neighbouring rings go opposite ways. */
function drawWorks(painter: Painter, foot: Vec, { gradeAt, clock }: Showing, turned: number): void {
  const axle = add(foot, [0, -axleHeight]);
  painter.sprite(stand(), ...foot);
  painter.sprite(teeth(roundTo(turned, 2) % (360 / rimTeeth)), ...axle);
  painter.sprite(face(), ...axle);
  const frame = Math.floor(clock / 9 + turned / 3);
  let fitted = 0;
  pins.forEach(({ ring, degrees }, place) => {
    const isOddRing = ring % 2 === 1;
    const middle = snap(add(axle, polar(degrees + (isOddRing ? -turned : turned), ring * ringGap)));
    const step = place % 2 === 0 ? frame % 4 : 3.5 - (frame % 4);
    const isFitted = gradeAt(place) > 0;
    painter.sprite(isFitted ? cog(isOddRing, 15 * step) : pin(), ...middle);
    fitted += Number(isFitted);
  });
  painter.glow(...axle, 30 + 1.5 * fitted, gold[1], 0.16);
}

export const drawWheel: DrawTrophy = (painter, foot, showing) => {
  painter.sprite(key(false, 1), ...add(foot, [0, -30]));
  drawWorks(painter, foot, showing, 0);
};

/** Once everything is won it shines, and goes round as a whole. */
export function drawWoundWheel(painter: Painter, foot: Vec, showing: Showing, turned: number): void {
  const [axle, handle] = [add(foot, [0, -axleHeight]), add(foot, [0, -30])];
  painter.glow(...axle, 170, gold[1], 0.35);
  painter.sprite(rays(roundTo(turned, 3) % 60), ...axle, { alpha: 0.25, additive: true });
  painter.glow(...handle, 34, gold[2], 0.5);
  painter.sprite(key(true, roundTo(Math.abs(wave(turned / 60)), 0.25)), ...handle);
  drawWorks(painter, foot, showing, turned);
}
