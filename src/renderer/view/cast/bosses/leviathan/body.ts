import type { leviathanChart } from '#game/enemies/bosses/leviathan/chart';
import type { Leviathan } from '#game/enemies/bosses/leviathan/leviathan';
import type { Point } from '#level/level';
import { lerp } from '#view/art/numbers';
import { echoTones } from '#view/art/palette';
import { type DrawContext, feetOf } from '../../draw-context';
import { type ByState, progressOf } from '../../enemies/figure';
import { cavity, ember, gold, iron, magenta, porcelain, shaded, velvet, white } from '../../materials';
import { cachedSprite } from '../../rig/bake';
import { add, angleOf, origin, polar, roundTo, type Vec, wave } from '../../rig/geometry';
import { drawFallingArrows } from '../pointers';
import { drawTelegraph } from '../telegraph';

type Part = 'plated' | 'bare' | 'tail';

const girth = { neck: 12, tail: 5 };
const ripple = 3;

/** Points toward the head. It is the same above as below, so it never has to roll over. */
const segment = cachedSprite((pen, part: Part, radius: number, degrees: number, finned: boolean) =>
  pen.at(origin, degrees, () => {
    for (const side of [-1, 1]) {
      if (part === 'tail')
        pen.poly(velvet, 2, 0, -12, side * 15, -30, side * 20, -19, side * 9, -24, side * 4, -14, 0);
      if (part === 'tail') pen.rod(origin, [-28, side * 19], porcelain, 1.6, 0.6);
      else if (finned)
        pen.poly(velvet, 7, side * (radius - 2), -11, side * (radius + 10), -5, side * (radius - 2));
    }
    pen.newPart();
    pen.rod([-5, 0], [6, 0], iron, radius - 2);
    if (part === 'bare') {
      pen.clipped(() => pen.box(ember, -14, -2.5, 28, 5));
      pen.clipped(() => pen.box(gold[2], -14, -0.5, 28, 1));
      pen.newPart();
      pen.rod([-4, 2 - radius], [-4, radius - 2], shaded(porcelain), 2.4);
      return;
    }
    pen.newPart();
    pen.poly(
      porcelain,
      8,
      2 - radius,
      -7,
      -radius,
      -5,
      -radius / 2,
      -9,
      0,
      -5,
      radius / 2,
      -7,
      radius,
      8,
      radius - 2,
    );
    pen.clipped(() => {
      for (const side of [-1, 1]) pen.line([-4, side * (radius - 3)], [8, side * (radius - 4)], porcelain[0]);
    });
    pen.ball([-1, 0], finned ? cavity : gold, finned ? radius / 3.4 : 1.5);
    if (finned) pen.ball([-1, 0], ember, radius / 3.4 - 1);
  }),
);

/**
 * Its body, from the tail up. The plates come off as it loses health in the first phase, which shows the
 * damage.
 */
export function drawSerpentBody(boss: Leviathan, context: DrawContext): void {
  const { painter, world, history, flash } = context;
  const { spine, species, health, brain } = boss;
  const [lastHealth = 0] = species.phases;
  const plates = (spine.length * (health - lastHealth)) / (species.health - lastHealth);
  const head = add(feetOf(boss, context), [0, -boss.height / 2]);
  const lag: Vec = [head[0] - boss.x, head[1] - boss.middleY];
  const swayPeriod = brain.hasTag('asleep') ? 400 : brain.hasTag('dying') ? 16 : 70;
  const style = { tint: white, solid: 0.6 * flash * history.flashOf(boss.id) };
  for (let index = spine.length - 1; index >= 0; index--) {
    const { x, y } = spine[index] as Point;
    const lead = spine[index - 1] ?? { x: boss.x, y: boss.middleY };
    const heading = angleOf(lead.x - x, lead.y - y);
    const share = index / (spine.length - 1);
    const sway = Math.min(ripple, index) * wave(world.clock / swayPeriod - index / 9);
    const place = add(add([x, y], polar(heading + 90, sway)), [lag[0] * (1 - share), lag[1] * (1 - share)]);
    const part = share === 1 ? 'tail' : index < plates ? 'plated' : 'bare';
    const radius = Math.round(lerp(girth.neck, girth.tail, share ** 2));
    if (part === 'bare' && index % 3 === 0) painter.glow(...place, 30, ember[1], 0.22);
    painter.sprite(segment(part, radius, roundTo(heading, 15), index % 2 === 1), ...place, style);
  }
  if (brain.hasTag('broken')) painter.glow(head[0], boss.top, 60, gold[1], 0.5);
}

/** What it is thinking of: an echo inside the ring that marks a called one. */
const craving = cachedSprite((pen) => {
  pen.ball([-15, 21], white, 2);
  pen.ball([-11, 15], white, 3);
  pen.newPart();
  pen.ball(origin, white, 15, 14);
  pen.ball(origin, echoTones[1], 12);
  pen.ball(origin, white, 10);
  pen.ball([0, -4], echoTones[0], 4.5);
  pen.box(echoTones[2], 0, -5, 4, 2);
  pen.box(echoTones[0], -2.5, 0, 5, 4);
  for (const side of [-1, 1]) pen.rod([side, 3], [3 * side, 7], echoTones[0], 1.2);
});

/** Four arrowheads round its head. They close in as the time to shoot runs out. */
const sight = cachedSprite((pen, gap: number) => {
  for (const angle of [45, 135, 225, 315])
    pen.at(origin, angle, () => pen.poly(gold, gap, 0, gap + 13, -8, gap + 9, 0, gap + 13, 8));
});

function drawSight(boss: Leviathan, { painter }: DrawContext): void {
  const { x, middleY } = boss;
  painter.glow(x, middleY, 70, gold[1], 0.55);
  painter.sprite(sight(roundTo(44 - 18 * progressOf(boss), 2)), x, middleY);
}

/** Shows where its head is about to attack or, while it is open, where the hero should shoot or dive. */
const telegraphs: ByState<typeof leviathanChart, (boss: Leviathan, context: DrawContext) => void> = {
  Level(boss, { painter, world }) {
    const { arena, left, right, top, height } = boss;
    const [from, to] = boss.facing > 0 ? [right, arena.right] : [arena.left, left];
    drawTelegraph(painter, { left: from, top, width: to - from, height }, progressOf(boss), world.clock);
  },
  Boil(boss, { painter, world }) {
    const { arena, left, top, width } = boss;
    const progress = progressOf(boss);
    drawTelegraph(
      painter,
      { left, top: arena.ceiling, width, height: top - arena.ceiling },
      progress,
      world.clock,
    );
    painter.glow(boss.x, arena.surface, 50, magenta[1], 0.4 * progress);
  },
  Pant: drawSight,
  Broken: ({ x, top }, { painter, world }) => drawFallingArrows(painter, x, top, world.clock),
  Beg({ x, top, facing }, { painter, world }) {
    painter.sprite(craving(), x + 26 * facing, top - 42 + 2 * wave(world.clock / 60), { scaleX: facing });
  },
  Choke(boss, context) {
    const { painter, world } = context;
    drawSight(boss, context);
    drawFallingArrows(painter, boss.x, boss.top, world.clock);
    // The echo, stuck in its throat.
    for (const { x, y } of boss.spine.slice(1, 3)) painter.glow(x, y, 26, echoTones[1], 0.7);
  },
};

export function drawSerpentTelegraphs(boss: Leviathan, context: DrawContext): void {
  boss.brain.top.lookUp(telegraphs)?.(boss, context);
}
