import type { Boss } from '#game/enemies/bosses/boss';
import { ventFlame } from '#game/enemies/bosses/forgemaster/chart';
import { Serpent } from '#game/enemies/bosses/leviathan/serpent';
import { Mirror } from '#game/enemies/bosses/recursor/mirror';
import { hash } from '../../art/noise';
import { pictureOf, progressOf } from '../enemies/draw-enemy';
import { ember, gold, white } from '../materials';
import { lightDrawing } from '../rig/bake';
import { add, origin, stepped, type Vec } from '../rig/geometry';
import { feetOf, type Scene } from '../scene';
import { drawLane } from './lanes';
import { drawCoils, drawIntent } from './leviathan/coils';
import { drawMoments, drawStack } from './recursor/moments';

const shafts = 9;
/** A boss is hit often and is large, so it flashes more faintly than the small fry. */
const flashStrength = 0.35;

const shaft = lightDrawing((pen, degrees: number, length: number) =>
  pen.at(origin, degrees, () => {
    pen.slab(gold[1], 0, 0, length * 0.6, -length / 16, length, 0, length * 0.6, length / 16);
    pen.slab(white, 0, 0, length * 0.55, -length / 36, length * 0.9, 0, length * 0.55, length / 36);
  }),
);

/** Light breaks out of a dying boss, one shaft after another. */
function drawLastLight({ painter }: Scene, heart: Vec, progress: number): void {
  painter.glow(...heart, 60 + 110 * progress, gold[1], 0.6 * progress);
  for (let index = 0; index < shafts; index++) {
    const grown = Math.min(1, (progress * (shafts + 1) - index) * 1.5);
    const length = stepped((80 + 40 * hash(index, 3)) * grown, 12);
    if (length > 0) painter.sprite(shaft(index * 137, length), ...heart, { alpha: 0.75, additive: true });
  }
}

function drawFurnaceLight(boss: Boss, scene: Scene, [x, y]: Vec): void {
  const { painter, world } = scene;
  const { brain, arena, facing, width, phase } = boss;
  if (brain.base === 'Asleep') return;
  painter.glow(x - 22 * facing, y - 6, 70, phase > 0 ? gold[1] : ember[1], phase > 0 ? 0.45 : 0.25);
  if (brain.state === 'Soar')
    drawLane(
      painter,
      { left: boss.markX - width / 2, top: arena.floor - 90, width, height: 90 },
      progressOf(boss),
      world.clock,
    );
  if (brain.state === 'Flare') {
    const left = x - (facing * (width + ventFlame.width)) / 2 - ventFlame.width / 2;
    drawLane(painter, { ...ventFlame, left, top: boss.y - ventFlame.height }, progressOf(boss), world.clock);
  }
}

export function drawBoss(boss: Boss, scene: Scene): void {
  const { painter, recollection, flash, world } = scene;
  const feet = feetOf(boss, scene);
  const heart = add(feet, [0, -boss.height / 2]);
  const dying = boss.brain.base === 'Dying' ? progressOf(boss) : 0;
  if (dying > 0) drawLastLight(scene, heart, dying);
  if (boss instanceof Serpent) drawCoils(boss, scene);
  else if (boss instanceof Mirror) drawMoments(boss, scene);
  else drawFurnaceLight(boss, scene, heart);
  const sprite = pictureOf(boss);
  const solid = flash * Math.max(flashStrength * recollection.flashOf(boss.id), dying ** 4);
  const tremor = Math.round(dying * 5 * (hash(world.clock >> 1, 0) - 0.5));
  if (sprite) painter.sprite(sprite, feet[0] + tremor, feet[1], { scaleX: boss.facing, tint: white, solid });
}

/** What a boss shows over every figure, besides the marks that all enemies have. */
export function drawBossMarks(boss: Boss, scene: Scene): void {
  if (boss instanceof Serpent) drawIntent(boss, scene, progressOf(boss));
  if (boss instanceof Mirror) drawStack(boss, scene, progressOf(boss));
}
