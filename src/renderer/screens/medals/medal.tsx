import type { JSX } from 'preact';
import './medals.css';
import type { Level } from '#level/level';
import type { Category } from '#saves/category';
import { type Medal, medalAfter, medalFor, medalsWon, type WonMedal } from '#saves/medals';
import { medals, type Progress } from '#saves/progress';
import { type Bitmap, PixelArt } from '#ui';
import { type Message, msg, t } from '#words';
import { formatTime } from '../wording';
import { medalTimesOf } from './medal-times';

/** A disc, a lozenge and a star, so that colour is not all that tells them apart. */
// biome-ignore format: one row of pixels to a line.
const shapes: Readonly<Record<Medal, Bitmap>> = {
  bronze: [
    '           ',
    '    hhh    ',
    '  hhhbbbb  ',
    '  hbbdbbb  ',
    ' hbbdbhbbd ',
    ' hbdbbbhbd ',
    ' hbbdbhbbd ',
    '  bbbhbbd  ',
    '  bbbbddd  ',
    '    ddd    ',
    '           ',
  ],
  silver: [
    '     h     ',
    '    hhb    ',
    '   hhhbb   ',
    '  hhhhbbb  ',
    ' hhhhhbbbb ',
    'hhhhhhbbbbb',
    ' bbbbbdddd ',
    '  bbbbddd  ',
    '   bbbdd   ',
    '    bbd    ',
    '     d     ',
  ],
  gold: [
    '     h     ',
    '    hhb    ',
    '    hhb    ',
    'hhhhhhbbbbb',
    ' hhhhhbbbd ',
    '  hhhbbbd  ',
    '   hbbbb   ',
    '  hbbbbbd  ',
    '  hbbdbbd  ',
    ' hbd   bbd ',
    ' bd     dd ',
  ],
};

const names: Readonly<Record<Medal, Readonly<Record<Category, Message>>>> = {
  bronze: { plain: msg('Bronze medal'), assisted: msg('Bronze medal, assisted') },
  silver: { plain: msg('Silver medal'), assisted: msg('Silver medal, assisted') },
  gold: { plain: msg('Gold medal'), assisted: msg('Gold medal, assisted') },
};

const aims: Readonly<Record<Medal, (time: string) => string>> = {
  bronze: (time) => t('Next: bronze in {time}', { time }),
  silver: (time) => t('Next: silver in {time}', { time }),
  gold: (time) => t('Next: gold in {time}', { time }),
};

/** One that took an assist stands in brackets. */
export function MedalIcon({ medal, category }: WonMedal): JSX.Element {
  return (
    <span class={`medal ${category}`} role="img" aria-label={t(names[medal][category])} data-medal={medal}>
      <PixelArt bitmap={shapes[medal]} />
    </span>
  );
}

interface LevelMedalProps {
  readonly progress: Progress;
  readonly level: Level;
}

/** The best medal won in a level, if there is one. */
export function LevelMedal({ progress, level }: LevelMedalProps): JSX.Element | null {
  const won = medalsWon(progress, level.id).at(-1);
  return won ? <MedalIcon {...won} /> : null;
}

interface MedalResultsProps extends LevelMedalProps {
  /** The run just finished, if it could set a time. */
  readonly ticks: number | undefined;
}

/** All three, with sockets for those still to win and a frame round the one that this run earned. */
export function MedalResults({ progress, level, ticks }: MedalResultsProps): JSX.Element | null {
  const times = medalTimesOf(level.id);
  if (!times) return null;
  const won = medalsWon(progress, level.id);
  const earned = ticks === undefined ? undefined : medalFor(ticks, times);
  const next = medalAfter(won.at(-1)?.medal);
  return (
    <div class="medal-results">
      <p>
        {medals.map((medal, grade) => (
          <span key={medal} class={medal === earned ? 'earned' : ''}>
            {won[grade] ? <MedalIcon {...won[grade]} /> : <PixelArt bitmap={shapes[medal]} class="hollow" />}
            {formatTime(times[medal], 0)}
          </span>
        ))}
      </p>
      {next && <p class="note">{aims[next](formatTime(times[next], 0))}</p>}
    </div>
  );
}
