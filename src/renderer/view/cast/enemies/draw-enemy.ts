import { Boss } from '#game/enemies/bosses/boss';
import type { Enemy } from '#game/enemies/enemy';
import { white } from '../materials';
import { drawBadge } from '../props/badge';
import type { Vec } from '../rig/geometry';
import { feetOf, type Scene } from '../scene';
import { progressOf } from './figure';
import { enemyFigures } from './figures';
import { drawBars, drawOpening, drawSight, drawWarning } from './marks';

/** How long the image of a defeated enemy lingers. */
export const fadeTicks = 14;

export function drawEnemy(enemy: Enemy, scene: Scene): void {
  const figure = enemyFigures[enemy.kind];
  const sprite = figure.pictureOf(enemy);
  figure.behind?.(enemy, scene);
  const [x, y] = feetOf(enemy, scene);
  const struck = scene.recollection.flashOf(enemy.id);
  scene.painter.sprite(sprite, x, y, { scaleX: enemy.facing, tint: white, solid: struck * scene.flash });
}

/** What is drawn over every figure, so that no warning is ever hidden. */
export function drawEnemyMarks(enemy: Enemy, scene: Scene): void {
  const { painter, wiring } = scene;
  const { brain, species } = enemy;
  const figure = enemyFigures[enemy.kind];
  const [x, y] = feetOf(enemy, scene);
  const heart: Vec = [x, y - Math.round(enemy.height / 2)];
  const progress = progressOf(enemy);
  const crown = y - enemy.height;
  // A boss's bars are on the HUD, and nobody needs telling that its door waits on it.
  const minor = !(enemy instanceof Boss);
  const wounded = minor && (enemy.health < species.health || enemy.posture > 0);
  const warning = brain.data.warning;
  const wire = wiring.wire(enemy.spec.channel);
  const overhead: Vec = [x, crown - (wounded ? 24 : 17)];
  figure.inFront?.(enemy, scene);
  if (brain.top.lookUp(figure.sights)) drawSight(painter, heart, enemy, progress);
  if (brain.hasTag('broken')) drawOpening(painter, heart, [x, crown - 1], brain.ticks);
  if (wounded) drawBars(painter, [x, crown - 12], enemy);
  if (warning) drawWarning(painter, overhead, warning, progress);
  else if (wire && minor) drawBadge(painter, wire, overhead);
}

/** A defeated enemy reels, pales and is drawn out into nothing. */
export function drawFallen(enemy: Enemy, { painter, recollection, flash }: Scene): void {
  const share = recollection.since('enemyDeath', enemy.id) / fadeTicks;
  const sprite = enemyFigures[enemy.kind].sprite('Flinch', 0);
  const stretch = 1 + share ** 3;
  painter.sprite(sprite, enemy.x, enemy.y, {
    scaleX: enemy.facing / stretch ** 2,
    scaleY: stretch,
    tint: white,
    solid: flash,
    alpha: 1 - share ** 2,
  });
}
