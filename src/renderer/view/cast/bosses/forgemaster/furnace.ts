import type { Boss } from '#game/enemies/bosses/boss';
import { type forgemasterChart, ventFlame } from '#game/enemies/bosses/forgemaster/chart';
import type { Area } from '#view/painter';
import { type DrawContext, feetOf } from '../../draw-context';
import { type ByState, progressOf } from '../../enemies/figure';
import { ember, gold } from '../../materials';
import { drawTelegraph } from '../telegraph';

const landingHeight = 90;

/** The area that each state's attack will hit. */
const telegraphs: ByState<typeof forgemasterChart, (boss: Boss) => Area> = {
  Soar: ({ markX, width, arena }) => ({
    left: markX - width / 2,
    top: arena.floor - landingHeight,
    width,
    height: landingHeight,
  }),
  Flare: ({ x, y, facing, width }) => ({
    ...ventFlame,
    left: Math.round(x) - (facing * (width + ventFlame.width)) / 2 - ventFlame.width / 2,
    top: y - ventFlame.height,
  }),
};

/** The glow of its furnace, and the telegraphs for its leap and its vent. */
export function drawFurnace(boss: Boss, context: DrawContext): void {
  const { painter, world } = context;
  const { brain, facing, height, phase } = boss;
  if (brain.hasTag('asleep')) return;
  const [x, y] = feetOf(boss, context);
  painter.glow(
    x - 22 * facing,
    y - height / 2 - 6,
    70,
    phase > 0 ? gold[1] : ember[1],
    phase > 0 ? 0.45 : 0.25,
  );
  const telegraph = brain.top.lookUp(telegraphs);
  if (telegraph) drawTelegraph(painter, telegraph(boss), progressOf(boss), world.clock);
}
