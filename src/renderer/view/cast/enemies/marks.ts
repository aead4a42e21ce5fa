import type { Enemy } from '#game/enemies/enemy';
import type { Warning } from '#game/enemies/traits';
import { tuning } from '#game/tuning';
import { Cell } from '#level/level';
import type { Painter, Sprite } from '../../painter';
import { ember, gold, iron, magenta, outlineColour, porcelain, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin, polar, roundTo, type Vec } from '../rig/geometry';

/** An exclamation mark for an attack that can be blocked, and a spiky cross for one that cannot. */
const warning = cachedSprite((pen, kind: Warning, size: number) => {
  if (kind === 'evade') {
    pen.star(origin, magenta[1], 4, 11 * size, 3.6 * size, 45);
    pen.star(origin, white, 4, 7 * size, 1.9 * size, 45);
  } else {
    pen.poly(ember[2], -3 * size, -7 * size, 3 * size, -7 * size, 1.2, 2.5 * size, -1.2, 2.5 * size);
    pen.box(white, -1, -6 * size, 2, 5 * size);
    pen.ball([0, 6 * size], ember[2], 1.9);
  }
});

/**
 * `progress` goes from 0 to 1 through the wind-up. The mark starts large, shrinks, and grows again just before
 * the attack.
 */
export function drawWarning(painter: Painter, [x, y]: Vec, kind: Warning, progress: number): void {
  const size = 0.9 + Math.max(0, 0.5 - progress * 3, (progress - 0.75) * 1.4);
  painter.glow(x, y, 22, kind === 'evade' ? magenta[1] : ember[1], 0.5);
  painter.sprite(warning(kind, roundTo(size, 0.1)), x, y);
}

const thinOutline: readonly Vec[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const thickOutline: readonly Vec[] = [
  [-2, 0],
  [2, 0],
  [0, -2],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
/** How far through a wind-up its outline thickens. */
const lastMoment = 0.65;

/** A bright line round a figure that is winding up, to be drawn before the figure itself. */
export function drawWindUpOutline(
  painter: Painter,
  sprite: Sprite,
  [x, y]: Vec,
  facing: number,
  kind: Warning,
  progress: number,
): void {
  const outline = progress < lastMoment ? thinOutline : thickOutline;
  const [edge, line] = kind === 'evade' ? [magenta[0], magenta[1]] : [ember[0], ember[2]];
  // The dark edge keeps the line visible against a bright wall.
  for (const [tint, out] of [
    [edge, 1],
    [line, 0],
  ] as const) {
    const style = { scaleX: facing, tint, solid: 1 };
    for (const [across, down] of outline)
      painter.sprite(sprite, x + across + Math.sign(across) * out, y + down + Math.sign(down) * out, style);
  }
}

const reticle = cachedSprite((pen, gap: number) => {
  for (const angle of [0, 90, 180, 270]) {
    pen.at(origin, angle, () => pen.poly(gold[1], gap, 0, gap + 5, -3.2, gap + 5, 3.2));
  }
  pen.star(origin, ember[0], 4, 5, 3.5);
  pen.ball(origin, ember[1], 2.4);
  pen.ball(origin, white, 1);
});
const spark = cachedSprite((pen) => pen.stamp(origin, { '#': gold[1], o: white }, '.#. #o# .#.'));

/** A reticle on its body and stars round its head, to show that it is open to a finisher. */
export function drawFinisherMark(painter: Painter, centre: Vec, [x, y]: Vec, ticks: number): void {
  for (const angle of [0, 120, 240]) {
    const [across, down] = polar(angle + ticks * 5, 8);
    painter.sprite(spark(), x + across, y + down / 3);
  }
  painter.glow(...centre, 24, gold[1], 0.3);
  painter.sprite(reticle(Math.max(8 + ((ticks >> 4) & 1), 18 - 2 * ticks)), ...centre);
}

/** Health runs down from the right; posture, under it, grows from the middle. */
export function drawBars(painter: Painter, [x, y]: Vec, { health, posture, species }: Enemy): void {
  const width = Math.max(16, 2 * Math.ceil(species.width / 2));
  const left = x - width / 2;
  const postureWidth = 2 * Math.ceil((width / 2) * (posture / tuning.maxPosture));
  painter.rectangle(left - 1, y - 1, width + 2, 4, outlineColour);
  painter.rectangle(left, y, width, 2, iron[0]);
  painter.rectangle(left, y, Math.ceil((width * health) / species.health), 2, porcelain[2]);
  if (postureWidth === 0) return;
  painter.rectangle(x - postureWidth / 2 - 1, y + 3, postureWidth + 2, 2, outlineColour);
  painter.rectangle(x - postureWidth / 2, y + 3, postureWidth, 1, gold[1]);
}

const aimLineLength = 240;
const aimDotSpacing = 6;

/** A dotted line along its aim, as far as the first wall. It turns solid just before the shot. */
export function drawAimLine(
  painter: Painter,
  [x, y]: Vec,
  { aimX, aimY, world, width }: Enemy,
  progress: number,
): void {
  const locked = progress > 0.78;
  for (
    let along = width;
    along < aimLineLength * Math.min(1, progress * 4);
    along += locked ? 2 : aimDotSpacing
  ) {
    const dotX = Math.round(x + aimX * along);
    const dotY = Math.round(y + aimY * along);
    if (world.terrain.has(Cell.solid, dotX, dotY)) return;
    const alpha = 1 - (0.6 * along) / aimLineLength;
    if (!locked) painter.rectangle(dotX, dotY + 1, 2, 1, outlineColour, alpha);
    painter.rectangle(dotX, dotY, 2, 1, locked ? white : ember[2], alpha);
  }
}
