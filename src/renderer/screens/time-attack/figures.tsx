import type { ComponentChildren, JSX } from 'preact';
import type { Sheet } from '#saves/time-attack/sheet';
import type { Marks } from '#saves/time-attack/stored';
import { t } from '#words';
import { formatTime } from '../wording';

/** One entry of a `<dl class="figures">`. */
export function Figure({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-figure={name}>{children}</dd>
    </div>
  );
}

export function SumOfBest({ sheet: { sumOfBest } }: { readonly sheet: Sheet }): JSX.Element | null {
  return sumOfBest === undefined ? null : <Figure name={t('Sum of best')}>{formatTime(sumOfBest)}</Figure>;
}

/** The word that goes with a run's time, unless it is a plain one. */
export function markOf({ category, isPractice }: Marks): string | undefined {
  if (isPractice) return t('practice');
  return category === 'assisted' ? t('assist') : undefined;
}
