import type { Entrance } from '#game/props/entrance';
import { type Part, partOf } from '#level/campaign';
import { rampOf } from '#level/zones';
import { mix } from '../../art/colour';
import { brass, cavity, emerald, gold, iron, silver, type Tones, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import type { PropPainter } from './prop-painter';

type Setting = Part['setting'] | 'outside';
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

/** What is written over the door: the number that ends the level's id, or else one of the `signs`. */
function markOf(level: string): string {
  if (partOf(level)?.boss === level) return 'boss';
  return /(?:[1-9]\d|\d)$/.exec(level)?.[0] ?? 'other';
}

function lightOf(setting: Setting): Tones {
  if (setting === 'outside') return [iron[1], iron[2], silver[1]];
  if (setting === 'return') return [0x9a4f86, 0xe8825a, 0xffe9b0];
  const [, , , dark, middle, light] = rampOf(setting);
  return [dark, middle, light];
}

function drawArch(pen: Pen, paint: Tones | number, radius: number): void {
  pen.ball([0, -28], paint, radius);
  pen.box(typeof paint === 'number' ? paint : paint[1], -radius, -28, 2 * radius, 28);
}

function drawMark(pen: Pen, mark: string, ink: number): void {
  const pictures = signs[mark] ? [signs[mark]] : [...mark].map((digit) => digits[Number(digit)] ?? '');
  pictures.forEach((picture, index) => {
    pen.stamp([4 * index - 2 * (pictures.length - 1), -46], { '#': ink }, picture);
  });
}

const doorway = cachedSprite((pen, setting: Setting, mark: string, look: Look) => {
  const [dark, middle, light] = lightOf(setting);
  const frame = look === 'locked' ? iron : brass;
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
    const shades =
      look === 'new' ? [middle, mix(middle, light, 0.5), light] : [dark, mix(dark, middle, 0.5), middle];
    shades.forEach((shade, index) => {
      drawArch(pen, shade, 12 - 3 * index);
    });
    if (look === 'passed') {
      pen.newPart();
      pen.poly(emerald, -6, -32, -4, -34, -1, -31, 5, -38, 7, -36, -1, -26);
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

/** Barred while locked, bright until its level is passed, and then ticked. The cogs found hang over it. */
export const entrance: PropPainter<Entrance> = {
  inFront(prop, { painter, world }) {
    const { x, y, spec } = prop;
    const { isOpen, isPassed, cogs } = prop.standing();
    const setting = partOf(spec.level)?.setting ?? 'outside';
    const openLook = isPassed ? 'passed' : 'new';
    const look = isOpen ? openLook : 'locked';
    const [dark, glow] = lightOf(setting);
    if (look === 'new') painter.glow(x, y - 22, 48, glow, setting === 'outside' ? 0.15 : 0.5);
    painter.sprite(doorway(setting, markOf(spec.level), look), x, y);
    if (look === 'new' && setting !== 'outside')
      painter.sprite(arrow(dark), x, y - 28 + 2 * wave(world.clock / 50));
    for (let cog = 0; cog < cogs; cog++) painter.sprite(smallCog(), x + 11 * cog - 5.5 * (cogs - 1), y - 57);
  },
};
