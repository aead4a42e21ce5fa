import type { Enemy } from '#game/enemies/enemy';
import { type DrawContext, feetOf } from '../draw-context';
import { white } from '../materials';
import { drawBadge } from '../props/badge';
import type { Vec } from '../rig/geometry';
import { progressOf } from './figure';
import { figureOf } from './figures';
import { drawAimLine, drawBars, drawFinisherMark, drawWarning, drawWindUpOutline } from './marks';

/** How long the image of a defeated enemy lingers. */
export const fadeTicks = 14;

/** Marks may cover this much of the tip of a crest, which keeps them near the body. */
const crestOverlap = 5;

export function drawEnemy(enemy: Enemy, context: DrawContext): void {
  const figure = figureOf(enemy);
  const sprite = figure.spriteOf(enemy);
  figure.behind?.(enemy, context);
  const [x, y] = feetOf(enemy, context);
  const { warning } = enemy.brain.data;
  if (warning) drawWindUpOutline(context.painter, sprite, [x, y], enemy.facing, warning, progressOf(enemy));
  const hitFlash = context.history.flashOf(enemy.id);
  context.painter.sprite(sprite, x, y, {
    scaleX: enemy.facing,
    tint: white,
    solid: hitFlash * context.flash,
  });
}

/** Warnings, bars and badges. They are drawn over every character, so that no warning is ever hidden. */
export function drawEnemyMarks(enemy: Enemy, context: DrawContext): void {
  const { painter, wiring } = context;
  const { brain, species } = enemy;
  const figure = figureOf(enemy);
  const [x, y] = feetOf(enemy, context);
  const centre: Vec = [x, y - Math.round(enemy.height / 2)];
  const progress = progressOf(enemy);
  // A boss has its bars on the HUD, and needs no badge to show that it opens its door.
  const isRegular = !enemy.isBoss;
  const top = y - figure.restHeight() + crestOverlap;
  const wounded = isRegular && (enemy.health < species.health || enemy.posture > 0);
  const warning = brain.data.warning;
  const wire = wiring.wire(enemy.spec.channel);
  const overhead: Vec = [x, top - (wounded ? 26 : 17)];
  figure.inFront?.(enemy, context);
  if (brain.top.lookUp(figure.aimLines)) drawAimLine(painter, centre, enemy, progress);
  if (brain.hasTag('broken')) drawFinisherMark(painter, centre, [x, y - enemy.height - 1], brain.ticks);
  if (wounded) drawBars(painter, [x, top - 12], enemy);
  if (warning) drawWarning(painter, overhead, warning, progress);
  else if (wire && isRegular) drawBadge(painter, wire, overhead);
}

/** A defeated enemy turns white, stretches upward and fades out. */
export function drawDefeated(enemy: Enemy, { painter, history, flash }: DrawContext): void {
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
