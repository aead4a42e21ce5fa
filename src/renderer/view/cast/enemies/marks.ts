import type { Enemy } from '#game/enemies/enemy';
import type { Warning } from '#game/enemies/traits';
import { tuning } from '#game/tuning';
import { Cell } from '#level/level';
import type { Painter } from '../../painter';
import { ember, gold, ink, iron, peril, porcelain, white } from '../materials';
import { drawing } from '../rig/bake';
import { origin, polar, stepped, type Vec } from '../rig/geometry';

/** A blow that can be blocked is told by an upright stroke, and one that cannot by a barbed cross. */
const warning = drawing((pen, kind: Warning, size: number) => {
  if (kind === 'evade') {
    pen.star(origin, peril[1], 4, 11 * size, 3.6 * size, 45);
    pen.star(origin, white, 4, 7 * size, 1.9 * size, 45);
  } else {
    pen.slab(ember[2], -3 * size, -7 * size, 3 * size, -7 * size, 1.2, 2.5 * size, -1.2, 2.5 * size);
    pen.box(white, -1, -6 * size, 2, 5 * size);
    pen.ball([0, 6 * size], ember[2], 1.9);
  }
});

/** `progress` goes from 0 to 1 through the wind-up. The mark leaps up, settles, and swells as the blow comes. */
export function drawWarning(painter: Painter, [x, y]: Vec, kind: Warning, progress: number): void {
  const size = 0.9 + Math.max(0, 0.5 - progress * 3, (progress - 0.75) * 1.4);
  painter.glow(x, y, 22, kind === 'evade' ? peril[1] : ember[1], 0.5);
  painter.sprite(warning(kind, stepped(size, 0.1)), x, y);
}

const reticle = drawing((pen, gap: number) => {
  for (const angle of [0, 90, 180, 270]) {
    pen.at(origin, angle, () => pen.slab(gold[1], gap, 0, gap + 5, -3.2, gap + 5, 3.2));
  }
  pen.star(origin, ember[0], 4, 5, 3.5);
  pen.ball(origin, ember[1], 2.4);
  pen.ball(origin, white, 1);
});
const spark = drawing((pen) => pen.stamp(origin, { '#': gold[1], o: white }, '.#. #o# .#.'));

/** A sight on its heart and stars round its head: open to the finisher. */
export function drawOpening(painter: Painter, heart: Vec, [x, y]: Vec, ticks: number): void {
  for (const angle of [0, 120, 240]) {
    const [across, down] = polar(angle + ticks * 5, 8);
    painter.sprite(spark(), x + across, y + down / 3);
  }
  painter.glow(...heart, 24, gold[1], 0.3);
  painter.sprite(reticle(Math.max(8 + ((ticks >> 4) & 1), 18 - 2 * ticks)), ...heart);
}

/** Health runs down from the right; posture, under it, grows from the middle. */
export function drawBars(painter: Painter, [x, y]: Vec, { health, posture, species }: Enemy): void {
  const width = Math.max(16, 2 * Math.ceil(species.width / 2));
  const left = x - width / 2;
  const strain = 2 * Math.ceil((width / 2) * (posture / tuning.maxPosture));
  painter.rectangle(left - 1, y - 1, width + 2, 4, ink);
  painter.rectangle(left, y, width, 2, iron[0]);
  painter.rectangle(left, y, Math.ceil((width * health) / species.health), 2, porcelain[2]);
  if (strain === 0) return;
  painter.rectangle(x - strain / 2 - 1, y + 3, strain + 2, 2, ink);
  painter.rectangle(x - strain / 2, y + 3, strain, 1, gold[1]);
}

const sightRange = 240;
const sightSpacing = 6;

/** Dots along its aim as far as the first wall, which crowd together as the shot comes. */
export function drawSight(
  painter: Painter,
  [x, y]: Vec,
  { aimX, aimY, world, width }: Enemy,
  progress: number,
): void {
  const locked = progress > 0.78;
  for (
    let along = width;
    along < sightRange * Math.min(1, progress * 4);
    along += locked ? 2 : sightSpacing
  ) {
    const dotX = Math.round(x + aimX * along);
    const dotY = Math.round(y + aimY * along);
    if (world.terrain.has(Cell.solid, dotX, dotY)) return;
    const alpha = 1 - (0.6 * along) / sightRange;
    if (!locked) painter.rectangle(dotX, dotY + 1, 2, 1, ink, alpha);
    painter.rectangle(dotX, dotY, 2, 1, locked ? white : ember[2], alpha);
  }
}
