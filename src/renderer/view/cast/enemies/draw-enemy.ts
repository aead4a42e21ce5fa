import type { Enemy } from '#game/enemies/enemy';
import { type DrawContext, feetOf } from '../draw-context';
import { white } from '../materials';
import { drawBadge } from '../props/badge';
import type { Vec } from '../rig/geometry';
import { progressOf } from './figure';
import { figureOf } from './figures';
import { drawBars, drawOpening, drawSight, drawWarning } from './marks';

/** How long the image of a defeated enemy lingers. */
export const fadeTicks = 14;

export function drawEnemy(enemy: Enemy, context: DrawContext): void {
  const figure = figureOf(enemy);
  const sprite = figure.pictureOf(enemy);
  figure.behind?.(enemy, context);
  const [x, y] = feetOf(enemy, context);
  const struck = context.history.flashOf(enemy.id);
  context.painter.sprite(sprite, x, y, { scaleX: enemy.facing, tint: white, solid: struck * context.flash });
}

/** What is drawn over every figure, so that no warning is ever hidden. */
export function drawEnemyMarks(enemy: Enemy, context: DrawContext): void {
  const { painter, wiring } = context;
  const { brain, species } = enemy;
  const figure = figureOf(enemy);
  const [x, y] = feetOf(enemy, context);
  const heart: Vec = [x, y - Math.round(enemy.height / 2)];
  const progress = progressOf(enemy);
  const crown = y - enemy.height;
  // A boss's bars are on the HUD, and nobody needs telling that its door waits on it.
  const minor = !enemy.isBoss;
  const wounded = minor && (enemy.health < species.health || enemy.posture > 0);
  const warning = brain.data.warning;
  const wire = wiring.wire(enemy.spec.channel);
  const overhead: Vec = [x, crown - (wounded ? 24 : 17)];
  figure.inFront?.(enemy, context);
  if (brain.top.lookUp(figure.sights)) drawSight(painter, heart, enemy, progress);
  if (brain.hasTag('broken')) drawOpening(painter, heart, [x, crown - 1], brain.ticks);
  if (wounded) drawBars(painter, [x, crown - 12], enemy);
  if (warning) drawWarning(painter, overhead, warning, progress);
  else if (wire && minor) drawBadge(painter, wire, overhead);
}

/** A defeated enemy reels, pales and is drawn out into nothing. */
export function drawFallen(enemy: Enemy, { painter, history, flash }: DrawContext): void {
  const share = history.since('enemyDeath', enemy.id) / fadeTicks;
  const sprite = figureOf(enemy).sprite('Flinch', 0);
  const stretch = 1 + share ** 3;
  painter.sprite(sprite, enemy.x, enemy.y, {
    scaleX: enemy.facing / stretch ** 2,
    scaleY: stretch,
    tint: white,
    solid: flash,
    alpha: 1 - share ** 2,
  });
}
