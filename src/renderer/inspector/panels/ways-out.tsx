import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AnyMachine } from '#state';
import { Heading } from '#ui';
import { t } from '#words';
import { causeOf } from '../time/transition-log';

/** The transitions available now: the top state's own, then those that it inherits. */
export function WaysOut({ machine }: { readonly machine: AnyMachine }): JSX.Element {
  const from = machine.leafAt(machine.depth - 1);
  const edges = [...from.polled, ...from.handlers]
    .filter(({ kind, target }) => kind !== 'stay' && (!target || machine.isOn(target.name)))
    .sort((one, other) => other.source.level - one.source.level);
  return useMemo(
    () => (
      <>
        <Heading>{t('Ways out of {state}', { state: from.name })}</Heading>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader scrolls only what it can focus. */}
        <ul key={from} class="ways-out" tabIndex={0}>
          {edges.map((edge, index) => (
            <li key={index}>
              <b>
                {edge.kind} {edge.target?.name}
              </b>
              <span>{causeOf({ edge, from })}</span>
            </li>
          ))}
        </ul>
      </>
    ),
    [from, edges.length],
  );
}
