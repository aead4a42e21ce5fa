/** What the Redactor draws on the room, and the warnings of its stamp. */
import type { Boss } from '#game/enemies/bosses/boss';
import type { redactorChart } from '#game/enemies/bosses/redactor/chart';
import { cratesToJam, stampWidthOf } from '#game/enemies/bosses/redactor/clerking';
import { cratesUnder, furnitureIn, stockOf } from '#game/enemies/bosses/redactor/room';
import { Cell } from '#level/level';
import { type DrawContext, feetOf } from '../../draw-context';
import { type ByState, progressOf } from '../../enemies/figure';
import { drawDots } from '../../enemies/lines';
import { brass, gold, lacquer, pine, white } from '../../materials';
import { cachedSprite } from '../../rig/bake';
import { origin } from '../../rig/geometry';
import { drawFallingArrows } from '../pointers';
import { drawTelegraph } from '../telegraph';
import { ink, paper } from './tones';

type Drawer = (boss: Boss, context: DrawContext) => void;

const linkLength = 10;
const longestChain = 320;

const link = cachedSprite((pen) => {
  pen.ball([0, -3], brass, 3, 4.2);
  pen.erase(() => pen.ball([0, -3], white, 1, 2));
  pen.box(gold[0], -1, -10, 2, 5);
});

/** One of the crates that it takes to jam the stamp: an empty slot, or one that is filled. */
const slot = cachedSprite((pen, filled: boolean) => {
  pen.box(filled ? pine : paper[1], -8, -8, 16, 16);
  if (filled) {
    for (const side of [-1, 1]) pen.rod([-5 * side, -5], [5 * side, 5], pine[0], 1);
  } else {
    pen.box(ink[1], -6, -6, 12, 12);
    pen.stamp(origin, { '#': paper[1] }, '.###. #...# ...#. ..#.. ..... ..#..');
  }
});

/** The two chains that it hangs by, as far up as the roof. */
export const drawChains: Drawer = (boss, context) => {
  const [x, y] = feetOf(boss, context);
  const from = y - boss.height / 2;
  for (const across of [x - 22, x + 22]) {
    for (let up = from; up > from - longestChain; up -= linkLength) {
      if (context.world.terrain.has(Cell.solid, across, up - 1)) break;
      context.painter.sprite(link(), across, up);
    }
  }
};

/** A black bar is drawn through each thing that is about to go. */
const drawCrossings: Drawer = (boss, { painter, world }) => {
  const share = Math.min(1, progressOf(boss) * 1.25);
  for (const { left, width, middleY } of furnitureIn(boss)) {
    const length = Math.round((width + 16) * share);
    drawDots(
      painter,
      [boss.x + boss.facing * 52, boss.y + 8],
      [left - 8 + length, middleY],
      ink[1],
      world.clock,
    );
    painter.rectangle(
      left - 9,
      middleY - 7,
      length + 2,
      14,
      share === 1 && world.clock & 4 ? white : lacquer[1],
    );
    painter.rectangle(left - 8, middleY - 6, length, 12, ink[0]);
  }
};

const drawStampLane: Drawer = (boss, context) => {
  const { painter, world } = context;
  const [x, y] = feetOf(boss, context);
  const width = stampWidthOf(boss);
  drawTelegraph(
    painter,
    { left: x - width / 2, top: y, width, height: boss.arena.floor - y },
    progressOf(boss),
    world.clock,
  );
  const [wanted, found] = [cratesToJam(boss), cratesUnder(boss, boss.x, width).length];
  for (let index = 0; index < wanted; index++)
    painter.sprite(slot(index < found), x + 22 * (index - (wanted - 1) / 2), y + 16);
};

const marks: ByState<typeof redactorChart, Drawer> = {
  Underline: drawCrossings,
  Lift: drawStampLane,
  Screw: drawStampLane,
  Dangle(boss, { painter, world }) {
    const { width = 0, height = 0 } = stockOf(boss) ?? {};
    const top = boss.y + height;
    const lane = { left: Math.round(boss.x) - width / 2, top, width, height: boss.arena.floor - top };
    drawTelegraph(painter, lane, progressOf(boss), world.clock);
  },
  Refill({ x, top }, { painter, world }) {
    painter.glow(x, top, 50, gold[1], 0.5);
    drawFallingArrows(painter, x, top + 14, world.clock);
  },
};

export const drawMarks: Drawer = (boss, context) => boss.brain.top.lookUp(marks)?.(boss, context);
