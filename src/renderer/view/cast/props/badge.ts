import { mix } from '../../art/colour';
import type { Colour } from '../../art/pixels';
import type { Painter } from '../../painter';
import { cavity, ember, iron, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { cycle, origin, polar, times, type Vec } from '../rig/geometry';

const symbols = [
  '....#.... ...###... ...###... ..#####.. ..#####.. .#######. .#######. ......... .........',
  '...###... .#######. .##...##. ##.....## ##.....## ##.....## .##...##. .#######. ...###...',
  '...###... ...###... ...###... ######### ######### ######### ...###... ...###... ...###...',
  '####### ####### ####### ####### ####### ####### #######',
  '....#.... ...###... ..#####.. .#######. ######### .#######. ..#####.. ...###... ....#....',
  '####### ####### ....... ....... ....... ####### #######',
  '......... .###.###. ######### ######### ######### .#######. ..#####.. ...###... ....#....',
  '####### ####### .#####. ..###.. .#####. ####### #######',
  '...####.. .####.... .###..... ###...... ###...... ###...... .###..... .####.... ...####..',
  '###.### ###.### ###.### ....... ###.### ###.### ###.###',
  '....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .##...##.',
];
export const symbolCount = symbols.length;

/** None is blue, which is for echoes, or red, which is for enemies. */
const colours = [0x9bf06a, 0xffd84a, 0xff9ad5, 0xc9a0ff, 0xffa45e, 0xf4f0e6];

/** What a channel's badge shows. */
export interface Wire {
  /** It picks the symbol and the colour. No two channels of a level have the same. */
  readonly number: number;
  readonly powered: boolean;
  /** From 1 down to 0 while a timed switch holds it, and otherwise 0. */
  readonly timeLeft: number;
}

export function colourOf(number: number): Colour {
  return cycle(colours, number);
}

/** With its outline, in pixels. */
export const badgeSize = 17;

const badge = cachedSprite((pen, number: number, powered: boolean) => {
  const colour = colourOf(number);
  pen.ball([0.5, 0.5], powered ? white : colour, 7.7);
  pen.ball([0.5, 0.5], powered ? colour : cavity, 6.6);
  pen.stamp([0.5, 0.5], { '#': powered ? cavity : mix(colour, white, 0.3) }, cycle(symbols, number));
});

const dialSteps = 24;
const dial = cachedSprite((pen, steps: number) => {
  pen.at([0.5, 0.5], 0, () => {
    pen.ball(origin, iron[0], 10.5);
    const rim = times(steps + 1, (step) => polar((360 * step) / dialSteps - 90, 16));
    pen.clipped(() => pen.shape(steps > dialSteps / 4 ? white : ember[1], [origin, ...rim]));
  });
});

/**
 * The symbol that a switch shares with everything it controls: dark while off, lit while on, with a ring for
 * the time left.
 */
export function drawBadge(painter: Painter, { number, powered, timeLeft }: Wire, [x, y]: Vec): void {
  if (timeLeft > 0) painter.sprite(dial(Math.ceil(timeLeft * dialSteps)), x, y);
  painter.sprite(badge(number, powered), x, y);
  if (powered) painter.glow(x, y, 22, colourOf(number), 0.3);
}
