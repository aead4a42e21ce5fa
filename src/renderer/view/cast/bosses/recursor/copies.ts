import { beam } from '#game/enemies/bosses/recursor/attacks';
import type { recursorChart } from '#game/enemies/bosses/recursor/chart';
import { jumpsNeeded, sealHealth, seals } from '#game/enemies/bosses/recursor/overflow';
import type { BankedMove, Recursor } from '#game/enemies/bosses/recursor/recursor';
import { tuning } from '#game/tuning';
import { mix } from '#view/art/colour';
import { echoTones } from '#view/art/palette';
import type { Painter, Sprite } from '#view/painter';
import { type DrawContext, feetOf } from '../../draw-context';
import { type ByState, progressOf } from '../../enemies/figure';
import { drawDots } from '../../enemies/lines';
import { drawWarning } from '../../enemies/marks';
import { brightness, ember, gold, magenta, outlineColour, silver, type Tones, white } from '../../materials';
import { cachedLight, cachedRecolour, cachedSprite } from '../../rig/bake';
import { add, lerpVec, origin, polar, roundTo, type Vec, wave } from '../../rig/geometry';
import { drawFallingArrows } from '../pointers';
import { drawTelegraph } from '../telegraph';
import { recursorFigure } from './figure';

function inTones(tones: Tones): (sprite: Sprite) => Sprite {
  return cachedRecolour((colour) => {
    const level = brightness(colour);
    return level < 20 ? mix(tones[0], outlineColour, 0.6) : tones[level < 110 ? 0 : level < 240 ? 1 : 2];
  });
}

const inBankedColours = inTones(ember);
const inPhantomColours = inTones(magenta);

function bankedSprite(move: BankedMove['move']): Sprite {
  return recursorFigure.sprite(`Bank${move}`, Number.POSITIVE_INFINITY);
}

/** One of the copies of itself that it attacks with in the last phase. */
export function phantomOf(move: BankedMove['move']): Sprite {
  return inPhantomColours(bankedSprite(move));
}

/** Shows a banked attack's position in the stack, as a pile of bars. */
const stackBars = cachedSprite((pen, count: number) => {
  for (let bar = 0; bar < count; bar++) pen.box(bar === count - 1 ? ember[2] : ember[1], -5, -4 * bar, 10, 3);
});

const shell = cachedLight((pen, radius: number, degrees: number) => {
  for (const [colour, inset, spin] of [
    [gold[1], 0, degrees],
    [silver[2], 5, -degrees],
  ] as const) {
    for (let side = 0; side < 360; side += 90)
      pen.rod(
        polar(spin + side, radius - inset),
        polar(spin + side + 90, radius - inset),
        colour,
        inset > 0 ? 0.6 : 1.1,
      );
  }
});

const seal = cachedSprite((pen, exposed: boolean) => {
  pen.star(origin, exposed ? gold : silver, 2, 9, 6.5);
  pen.star(origin, exposed ? white : ember[1], 2, 4.5, 3);
});

function drawDottedLine(painter: Painter, from: Vec, to: Vec, clock: number, alpha: number): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  for (let along = clock % 9; along < length; along += 9)
    painter.rectangle(...lerpVec(from, to, along / length), 2, 2, ember[1], alpha);
}

type Table<Value> = ByState<typeof recursorChart, Value>;

/** How far its wings are spread, given the progress of a state. In other states they are fully spread. */
const wingSpreads: Table<(progress: number) => number> = {
  Ascending: (progress) => progress,
  Mend: (progress) => progress,
  Descend: (progress) => 1 - progress,
  Dying: (progress) => 1 + 2 * progress,
};

/** Once a seal is broken the shell closes in, and so shows the time that is left. */
const shells: Table<(progress: number) => { radius: number; alpha: number }> = {
  Whole: () => ({ radius: 110, alpha: 0.35 }),
  Ask: (progress) => ({ radius: 110 - 62 * progress, alpha: 0.5 }),
  Cracking: (progress) => ({ radius: 110 - 62 * progress, alpha: 1 }),
};
const shutShell = { radius: 48, alpha: 1 };

const recalls: Table<true> = { RecallLunge: true, RecallBeam: true, RecallPlunge: true };

/** In the last two phases its copies fan out to each side like wings, and fold away when it is open. */
function drawWings(boss: Recursor, context: DrawContext): void {
  const { brain, phase } = boss;
  if (phase < 2 || brain.hasTag('exposed')) return;
  const sprite = recursorFigure.spriteOf(boss);
  const spread = brain.top.lookUp(wingSpreads)?.(progressOf(boss)) ?? 1;
  for (const copy of [3, 2, 1]) {
    for (const side of [-1, 1]) {
      const lift = copy * copy * (5 + 2 * wave(context.world.clock / 110 - copy / 6));
      const place = add(feetOf(boss, context), [side * 34 * copy * spread, -lift * spread]);
      context.painter.sprite(inBankedColours(sprite), ...place, { scaleX: -side, alpha: 0.62 - 0.14 * copy });
    }
  }
}

/**
 * Its banked attacks, linked by a dotted line in the order it will pop them, and the trail that it leaves at
 * speed.
 */
export function drawCopies(boss: Recursor, context: DrawContext): void {
  const { painter, world } = context;
  drawWings(boss, context);
  let from = add(feetOf(boss, context), [0, -boss.height / 2]);
  painter.glow(...from, 72, gold[2], boss.brain.hasTag('asleep') ? 0.2 : 0.34);
  for (const [depth, { move, x, y, facing }] of boss.banked.toReversed().entries()) {
    const middle: Vec = [x, y - boss.height / 2];
    drawDottedLine(painter, from, middle, world.clock, depth === 0 ? 0.8 : 0.35);
    painter.glow(...middle, 48, ember[1], depth === 0 ? 0.35 : 0.15);
    painter.sprite(inBankedColours(bankedSprite(move)), x, y, {
      scaleX: facing,
      alpha: depth === 0 ? 0.95 : 0.6,
    });
    painter.sprite(stackBars(boss.banked.length - depth), x - 18 * facing, y - boss.height - 4);
    from = middle;
  }
  const { vx, vy } = boss;
  const sprite = Math.hypot(vx, vy) > 300 && recursorFigure.spriteOf(boss, 0);
  for (let step = 3; sprite && step > 0; step--) {
    const place = add(feetOf(boss, context), [(-vx * step) / 36, (-vy * step) / 36]);
    painter.sprite(inBankedColours(sprite), ...place, { scaleX: boss.facing, alpha: 0.6 - 0.15 * step });
  }
}

function drawRecall(
  boss: Recursor,
  { move, x, y, facing }: BankedMove,
  { painter, world }: DrawContext,
  progress: number,
): void {
  const { arena, width, height } = boss;
  const wall = arena.end(facing, 0);
  if (move === 'Beam') {
    const top = y - beam.clearance - beam.height;
    drawTelegraph(
      painter,
      { left: Math.min(x, wall), top, width: Math.abs(wall - x), height: beam.height },
      progress,
      world.clock,
    );
  } else if (move === 'Plunge') {
    drawTelegraph(
      painter,
      { left: x - width / 2, top: y, width, height: arena.floor - y },
      progress,
      world.clock,
    );
  }
  painter.sprite(shell(roundTo(70 - 44 * progress, 2), 0), x, y - height / 2, { alpha: progress });
  drawWarning(painter, [x, y - height - 17], move === 'Lunge' ? 'guard' : 'evade', progress);
}

const drains: Table<true> = { Cracking: true };

/** While its seals crack it draws off any charge that a hero tries to build. */
function drawDrain(middle: Vec, context: DrawContext): void {
  const { painter, world } = context;
  for (const hero of world.heroes) {
    if (!hero.input.holds('fire') || hero.gear.hasTag('fullCharge') || !hero.alive) continue;
    drawDots(painter, add(feetOf(hero, context), [0, -hero.height / 2]), middle, gold[1], world.clock);
  }
}

/** A place in the air that wants an echo: hollow until the hero has one for it. */
const foothold = cachedSprite((pen, isBanked: boolean) => {
  pen.poly(isBanked ? echoTones[1] : white, -12, 4, 0, -6, 12, 4, 12, 9, 0, 0, -12, 9);
  if (!isBanked) pen.poly(outlineColour, -10, 4.5, 0, -3.8, 10, 4.5, 10, 5.5, 0, -2.2, -10, 5.5);
});

/** About as high as a jump goes, in pixels. */
const jumpHeight = 52;

/** Under it, one mark for each jump that the hero must make in mid-air. */
function drawClimb(boss: Recursor, { painter, world }: DrawContext): void {
  const { arena, brain, x, top } = boss;
  const isOpen = brain.hasTag('exposed');
  const { echoes } = world.party.leader;
  const jumps = Math.min(jumpsNeeded(boss), tuning.maxEchoes);
  for (let jump = 1; jump <= jumps; jump++) {
    const y = arena.floor - jump * jumpHeight;
    painter.sprite(foothold(jump <= echoes.length), arena.middle, y, { alpha: isOpen ? 1 : 0.45 });
  }
  if (isOpen) drawFallingArrows(painter, x, top + 8, world.clock);
}

/** The wind-up of a pop, shown where the blow will start; and in the last two phases, the shell with its seals. */
export function drawStack(boss: Recursor, context: DrawContext): void {
  const progress = progressOf(boss);
  const { painter, world } = context;
  const { brain, banked, phase } = boss;
  const top = banked.at(-1);
  if (top && brain.top.lookUp(recalls)) drawRecall(boss, top, context, progress);
  if (phase !== 2 && phase !== 3) return;
  const middle = add(feetOf(boss, context), [0, -boss.height / 2]);
  if (brain.top.lookUp(drains)) drawDrain(middle, context);
  const exposed = brain.hasTag('exposed');
  const { radius, alpha } = brain.top.lookUp(shells)?.(progress) ?? shutShell;
  const turn = exposed ? 0 : roundTo(world.clock * 0.75, 3) % 90;
  painter.sprite(shell(roundTo(radius, 2), turn), ...middle, { alpha });
  if (phase === 3) drawClimb(boss, context);
  for (let index = 0; index * sealHealth < boss.healthInPhase; index++) {
    const place = add(
      middle,
      exposed ? polar(-90 + 50 * (index - 1), 34) : polar(world.clock * 2 + (360 * index) / seals, 38),
    );
    painter.glow(...place, 20, gold[1], exposed ? 0.6 : 0.2);
    painter.sprite(seal(exposed), ...place);
  }
}
