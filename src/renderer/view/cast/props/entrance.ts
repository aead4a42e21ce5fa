import type { Entrance } from '#game/props/entrance';
import { type Part, partOf } from '#level/campaign';
import { duetIds } from '#level/duets';
import { trialIds, trialSetOf } from '#level/trials';
import { rampOf } from '#level/zones';
import { mix } from '../../art/colour';
import { brass, cavity, emerald, gold, iron, scarlet, shaded, silver, type Tones, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { add, polar, times, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import { medal as medalSprite } from '../trophies/medals';
import type { PropPainter } from './prop-painter';

type Setting = Part['setting'] | 'trial' | 'duet' | 'outside';
type Look = 'locked' | 'new' | 'passed';

const digits = [
  '### #.# #.# #.# ###',
  '.#. ##. .#. .#. ###',
  '### ..# ### #.. ###',
  '### ..# .## ..# ###',
  '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###',
  '### #.. ### #.# ###',
  '### ..# .#. .#. .#.',
  '### #.# ### #.# ###',
  '### #.# ### ..# ###',
];
const signs: Readonly<Record<string, string>> = {
  boss: '.#####. ####### #..#..# ####### .#.#.#.',
  other: '...#... ..###.. ####### .#####. .#...#.',
};

/** What is written over the door: a trial's place in order of play, the number that ends any other id, or one of the `signs`. */
function markOf(level: string): string {
  if (partOf(level)?.boss === level) return 'boss';
  if (trialIds.includes(level)) return String(trialIds.indexOf(level) + 1);
  return /(?:[1-9]\d|\d)$/.exec(level)?.[0] ?? 'other';
}

function settingOf(level: string): Setting {
  if (trialIds.includes(level)) return 'trial';
  return duetIds.includes(level) ? 'duet' : (partOf(level)?.setting ?? 'outside');
}

function lightOf(setting: Setting): Tones {
  if (setting === 'trial') return [0x3f3448, 0x9a8a92, 0xfff8ea];
  if (setting === 'duet') return shaded(scarlet);
  if (setting === 'outside') return [iron[1], iron[2], silver[1]];
  if (setting === 'return') return [0x9a4f86, 0xe8825a, 0xffe9b0];
  const [, , , dark, middle, light] = rampOf(setting);
  return [dark, middle, light];
}

function drawArch(pen: Pen, paint: Tones | number, radius: number): void {
  pen.ball([0, -28], paint, radius);
  pen.box(typeof paint === 'number' ? paint : paint[1], -radius, -28, 2 * radius, 28);
}

function drawMark(pen: Pen, mark: string, ink: number, [x, y]: Vec = [0, -46]): void {
  const pictures = signs[mark] ? [signs[mark]] : [...mark].map((digit) => digits[Number(digit)] ?? '');
  pictures.forEach((picture, index) => {
    pen.stamp([x + 4 * index - 2 * (pictures.length - 1), y], { '#': ink }, picture);
  });
}

/** The lit opening, in a setting's tones. */
function drawLight(pen: Pen, [dark, middle, light]: Tones, look: Look, half?: 'right'): void {
  const shades =
    look === 'new' ? [middle, mix(middle, light, 0.5), light] : [dark, mix(dark, middle, 0.5), middle];
  shades.forEach((shade, index) => {
    const radius = 12 - 3 * index;
    if (half)
      pen.shape(shade, [
        [0, 0],
        ...times(7, (step) => add([0, -28], polar(15 * step - 90, radius))),
        [radius, 0],
      ]);
    else drawArch(pen, shade, radius);
  });
}

/** Hangs on a trial's bars, in front of the padlock. */
const priceTag = cachedSprite((pen, cogs: number) => {
  pen.box(brass, -12, -7, 24, 13);
  pen.box(cavity, -11, -6, 22, 11);
  pen.star([-6, -0.5], gold, 6, 4.6, 3);
  pen.ball([-6, -0.5], cavity, 1.1);
  drawMark(pen, String(cogs), white, [5, -0.5]);
});

const parStar = cachedSprite((pen) => pen.star([0, 0], gold, 5, 7.5, 3.4));

const doorway = cachedSprite((pen, setting: Setting, mark: string, look: Look) => {
  const [dark] = lightOf(setting);
  const openFrame = setting === 'trial' ? silver : brass;
  const frame = look === 'locked' ? iron : openFrame;
  drawArch(pen, frame, 17);
  drawArch(pen, cavity, 13);
  if (look === 'locked') {
    drawArch(pen, mix(cavity, dark, 0.35), 12);
    for (const x of [-9, -4, 2, 7]) pen.box(iron[2], x, Math.abs(x + 1) > 6 ? -37 : -40, 2, 38);
    for (const y of [-29, -10]) pen.box(iron, -13, y, 26, 3);
    pen.newPart();
    pen.stamp(
      [0, -20],
      { s: silver[1], b: brass[1], l: brass[2], v: cavity },
      '..sss.. .s...s. .s...s. lllllll bbbvbbb bbbvbbb bbbbbbb',
    );
  } else {
    drawLight(pen, lightOf(setting), look);
    // A half for each player's scarf.
    if (setting === 'duet') drawLight(pen, shaded(emerald), look, 'right');
    if (look === 'passed') {
      pen.newPart();
      pen.poly(setting === 'duet' ? silver : emerald, -6, -32, -4, -34, -1, -31, 5, -38, 7, -36, -1, -26);
    }
  }
  pen.newPart();
  for (const left of [-19, 12]) for (const top of [-30, -5]) pen.box(frame, left, top, 7, 4);
  pen.box(iron, -20, -2, 40, 2);
  pen.box(frame, -8, -51, 16, 11);
  pen.box(cavity, -6, -50, 12, 8);
  drawMark(pen, mark, look === 'locked' ? silver[0] : white);
});

const smallCog = cachedSprite((pen) => {
  pen.star([0, 0], gold, 6, 4.6, 3);
  pen.ball([0, 0], cavity, 1.1);
});

const arrow = cachedSprite((pen, ink: number) => pen.poly(ink, 0, -4, 6, 2, 3, 4, 0, 1, -3, 4, -6, 2));

/** Barred while locked, bright until its level is passed, and then ticked. What was won there hangs on it. */
export const entrance: PropPainter<Entrance> = {
  inFront(prop, { painter, world }) {
    const { x, y, spec } = prop;
    const { isOpen, isPassed, cogs, madePar, medal } = prop.standing();
    const setting = settingOf(spec.level);
    const isLeading = partOf(spec.level) !== undefined;
    const openLook = isPassed ? 'passed' : 'new';
    const look = isOpen ? openLook : 'locked';
    const [dark, glow] = lightOf(setting);
    if (look === 'new') painter.glow(x, y - 22, 48, glow, isLeading ? 0.5 : 0.15);
    painter.sprite(doorway(setting, markOf(spec.level), look), x, y);
    if (look === 'new' && isLeading) painter.sprite(arrow(dark), x, y - 28 + 2 * wave(world.clock / 50));
    for (let cog = 0; cog < cogs; cog++) painter.sprite(smallCog(), x + 11 * cog - 5.5 * (cogs - 1), y - 57);
    const price = trialSetOf(spec.level)?.cogs;
    if (price && !isOpen) painter.sprite(priceTag(price), x, y - 19);
    if (madePar) painter.sprite(parStar(), x, y - (cogs > 0 ? 69 : 58));
    if (medal > 0) painter.sprite(medalSprite(medal, scarlet[1]), x, y - 12);
  },
};
