import type { Boss } from '#game/enemies/bosses/boss';
import { hash } from '../../art/noise';
import { type DrawContext, feetOf } from '../draw-context';
import { progressOf } from '../enemies/figure';
import { figureOf } from '../enemies/figures';
import { drawWindUpOutline } from '../enemies/marks';
import { ember, gold, white } from '../materials';
import { cachedLight } from '../rig/bake';
import { add, origin, roundTo, type Vec } from '../rig/geometry';

const shafts = 9;
/** A boss is large and is hit often, so it flashes more faintly than other enemies. */
const flashStrength = 0.35;

const rim: readonly Vec[] = [
  [-3, 0],
  [3, 0],
  [0, -3],
  [-2, -2],
  [2, -2],
];

const shaft = cachedLight((pen, degrees: number, length: number) =>
  pen.at(origin, degrees, () => {
    pen.poly(gold[1], 0, 0, length * 0.6, -length / 16, length, 0, length * 0.6, length / 16);
    pen.poly(white, 0, 0, length * 0.55, -length / 36, length * 0.9, 0, length * 0.55, length / 36);
  }),
);

/** Shafts of light appear one after another around a dying boss. */
function drawDeathLight({ painter }: DrawContext, centre: Vec, progress: number): void {
  painter.glow(...centre, 60 + 110 * progress, gold[1], 0.6 * progress);
  for (let index = 0; index < shafts; index++) {
    const grown = Math.min(1, (progress * (shafts + 1) - index) * 1.5);
    const length = roundTo((80 + 40 * hash(index, 3)) * grown, 12);
    if (length > 0) painter.sprite(shaft(index * 137, length), ...centre, { alpha: 0.75, additive: true });
  }
}

export function drawBoss(boss: Boss, context: DrawContext): void {
  const { painter, history, flash, world } = context;
  const feet = feetOf(boss, context);
  const centre = add(feet, [0, -boss.height / 2]);
  const dying = boss.brain.hasTag('dying') ? progressOf(boss) : 0;
  if (dying > 0) drawDeathLight(context, centre, dying);
  const figure = figureOf(boss);
  figure.behind?.(boss, context);
  const sprite = figure.spriteOf(boss);
  const { warning } = boss.brain.data;
  // The pale outline of a blow to parry would be lost against a bright wall.
  if (warning === 'guard') {
    for (const offset of rim)
      painter.sprite(sprite, ...add(feet, offset), { scaleX: boss.facing, tint: ember[1], solid: 1 });
  }
  if (warning) drawWindUpOutline(painter, sprite, feet, boss.facing, warning, progressOf(boss));
  const solid = flash * Math.max(flashStrength * history.flashOf(boss.id), dying ** 4);
  const tremor = Math.round(dying * 5 * (hash(world.clock >> 1, 0) - 0.5));
  painter.sprite(sprite, feet[0] + tremor, feet[1], { scaleX: boss.facing, tint: white, solid });
}
