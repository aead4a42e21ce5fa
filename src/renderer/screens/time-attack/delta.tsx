import type { JSX } from 'preact';
import './time-attack.css';
import { type Bitmap, Icon, PixelArt } from '#ui';
import { t } from '#words';
import { formatTime } from '../wording';

/** Such as `-2.35` or `+1:02.35`. Ahead is negative, as runners write it. */
export function formatDelta(ticks: number, decimals = 2): string {
  const sign = ['-', '', '+'][Math.sign(ticks) + 1];
  return sign + formatTime(Math.abs(ticks), decimals).replace(/^0:0?/, '');
}

/** The sign and the arrow each say what the colour does. */
export function Delta({ text }: { readonly text: string }): JSX.Element {
  const way = text.startsWith('-') ? 'ahead' : text.startsWith('+') ? 'behind' : 'level';
  return (
    <span class="delta" data-delta={way}>
      {text}
      {way !== 'level' && <Icon name={way === 'ahead' ? 'up' : 'down'} />}
    </span>
  );
}

// biome-ignore format: one row of pixels to a line.
const star: Bitmap = [
  '    h    ',
  '   hhh   ',
  'hhhhhhhhh',
  ' hhhhhhh ',
  '  hhhhh  ',
  '  hhhhh  ',
  ' hhh hhh ',
  ' h     h ',
];

/** A level's time, with a star if it beat the best segment. */
export function Segment({ text, isBest }: { readonly text: string; readonly isBest: boolean }): JSX.Element {
  return (
    <span class={isBest ? 'segment best' : 'segment'}>
      {isBest && (
        <span role="img" aria-label={t('Best segment')}>
          <PixelArt bitmap={star} />
        </span>
      )}
      {text}
    </span>
  );
}
