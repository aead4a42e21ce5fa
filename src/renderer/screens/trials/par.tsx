/** Echoes spent against par, wherever that is shown. */
import type { JSX } from 'preact';
import './par.css';
import type { Run } from '#game/timeline/run';
import type { Level } from '#level/level';
import { type Progress, progressIn } from '#saves/progress';
import { fewestEchoesOn } from '#saves/records';
import { Icon } from '#ui';
import { formatNumber, t } from '#words';
import { TallyLine } from '../tally';

export interface ParReading {
  readonly spent: number;
  readonly par: number;
}

/** None in a level with no par. */
export function readPar({ level: { par }, echoesSpent }: Run): ParReading | undefined {
  return par === undefined ? undefined : { spent: echoesSpent, par };
}

/** Its star goes out once par is passed. */
export function ParCount({ spent, par }: ParReading): JSX.Element {
  return (
    <span class="par-count" data-spent={spent} data-par={par}>
      <Icon name="star" hollow={spent > par} />
      {t('Echoes {spent}, par {par}', { spent, par })}
    </span>
  );
}

interface RecordProps {
  readonly progress: Progress;
  readonly level: Level;
}

/** A level's star, with the fewest echoes spent out of its par. */
export function ParRecord({ progress, level }: RecordProps): JSX.Element | null {
  const { par } = level;
  if (par === undefined) return null;
  const { madePar } = progressIn(progress, level.id);
  const fewest = fewestEchoesOn(progress, level);
  return (
    <span class="par-count" data-made-par={madePar}>
      <Icon name="star" hollow={!madePar} />
      {fewest === undefined ? t('Par {par}', { par }) : t('{count}/{total}', { count: fewest, total: par })}
    </span>
  );
}

/** The same in words, as phrases for a hint. */
export function describePar(progress: Progress, level: Level): string[] {
  const { par } = level;
  if (par === undefined) return [];
  const fewest = fewestEchoesOn(progress, level);
  return [
    fewest === undefined ? t('Par {par}', { par }) : t('Fewest echoes {fewest}, par {par}', { fewest, par }),
  ];
}

function verdictOn({ spent, par }: ParReading): string {
  if (spent > par) return t('{over} over par', { over: spent - par });
  return spent < par ? t('Under par') : t('At par');
}

/** Heads the results of a level that has a par. */
export function ParVerdict(reading: ParReading): JSX.Element {
  return (
    <p class={reading.spent > reading.par ? 'par-verdict over' : 'par-verdict'}>
      <Icon name="star" scale={2} hollow={reading.spent > reading.par} />
      {verdictOn(reading)}
    </p>
  );
}

/** Lines for the results' tally. The fewest is left out if this run matched it. */
export function ParLines({ progress, level, spent, par }: RecordProps & ParReading): JSX.Element {
  const fewest = fewestEchoesOn(progress, level);
  return (
    <>
      <TallyLine icon="echo" name={t('Echoes spent')}>
        <span>{formatNumber(spent)}</span>
      </TallyLine>
      <TallyLine icon="star" name={t('Par')}>
        <span>{formatNumber(par)}</span>
      </TallyLine>
      {fewest !== undefined && fewest < spent && (
        <TallyLine icon="echo" name={t('Your fewest')}>
          <span>{formatNumber(fewest)}</span>
        </TallyLine>
      )}
    </>
  );
}
