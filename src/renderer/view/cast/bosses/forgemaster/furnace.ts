import type { Boss } from '#game/enemies/bosses/boss';
import { type forgemasterChart, ventFlame } from '#game/enemies/bosses/forgemaster/chart';
import type { Area } from '#view/painter';
import { type DrawContext, feetOf } from '../../draw-context';
import { type ByState, progressOf } from '../../enemies/figure';
import { drawDots } from '../../enemies/lines';
import { cavity, ember, gold, magenta, white } from '../../materials';
import { cachedSprite } from '../../rig/bake';
import { origin } from '../../rig/geometry';
import { drawTelegraph } from '../telegraph';

const landingHeight = 90;

function landingOf({ markX, width, arena }: Boss): Area {
  return {
    left: Math.round(markX) - width / 2,
    top: arena.floor - landingHeight,
    width,
    height: landingHeight,
  };
}

/** The area that each state's attack will hit. */
const telegraphs: ByState<typeof forgemasterChart, (boss: Boss) => Area> = {
  Soar: landingOf,
  Sight: landingOf,
  Flight: landingOf,
  Flare: ({ x, y, facing, width }) => ({
    ...ventFlame,
    left: Math.round(x) - (facing * (width + ventFlame.width)) / 2 - ventFlame.width / 2,
    top: y - ventFlame.height,
  }),
};

/** An eye while it sees the hero, and a question mark once it has lost them. */
const gaze = cachedSprite((pen, sees: boolean) => {
  if (sees) {
    pen.poly(white, -13, 0, -6, -6, 6, -6, 13, 0, 6, 6, -6, 6);
    pen.ball(origin, magenta[1], 5.5);
    pen.ball(origin, cavity, 2.5);
  } else {
    pen.stamp(
      origin,
      { '#': gold[1] },
      '..#####.. .#######. ###...### ##....### .....###. ...####.. ...###... ...###... ......... ...###... ...###...',
    );
  }
});

const sees: ByState<typeof forgemasterChart, 'hero' | 'nobody'> = {
  Sight: 'hero',
  Homing: 'hero',
  Fooled: 'nobody',
};

/** In its last leap, shows that it follows the hero by sight. */
export function drawGaze(boss: Boss, context: DrawContext): void {
  const seen = boss.brain.top.lookUp(sees);
  if (!seen) return;
  const { painter, world } = context;
  const [x, y] = feetOf(boss, context);
  const place = [Math.round(boss.markX), boss.arena.floor - 48] as const;
  if (seen === 'hero') drawDots(painter, [x + 18 * boss.facing, y - 66], place, magenta[1], world.clock);
  painter.sprite(gaze(seen === 'hero'), ...place);
}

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
  if (phase === 2) painter.glow(x, y - height / 2, 90, gold[2], 0.3);
  const telegraph = brain.top.lookUp(telegraphs);
  if (telegraph) drawTelegraph(painter, telegraph(boss), progressOf(boss), world.clock);
}
