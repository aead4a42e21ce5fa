import type { JSX } from 'preact';
import type { Body } from '#game/physics/body';
import type { AnyMachine } from '#state';
import { Heading, Icon } from '#ui';
import { t } from '#words';

/** One frame of the stack, with its elapsed ticks and, if it or an ancestor has a timer, the timer's length. */
function Frame({ machine, frame }: { readonly machine: AnyMachine; readonly frame: number }): JSX.Element {
  const leaf = machine.leafAt(frame);
  const timed = leaf.lineage.findLast(({ definition }) => definition.after);
  const due = timed?.definition.after?.[0];
  const ticks = machine.ticksAt(frame, (timed ?? leaf).level);
  const suspended = frame < machine.depth - 1;
  return (
    <li data-suspended={suspended}>
      <Icon name={suspended ? 'pause' : 'right'} />
      <span class="state-path">{leaf.path}</span>
      <span>{due ? `${ticks}/${due}` : ticks}</span>
      {due && <i style={{ width: `${(100 * ticks) / due}%` }} />}
    </li>
  );
}

export function StackPanel({
  subject,
  present,
}: {
  readonly subject: Body;
  readonly present: boolean;
}): JSX.Element {
  return (
    <section class="machine-stacks">
      <Heading>{t('Stack')}</Heading>
      {subject.machines.all.map((machine) => {
        const depth = present ? machine.depth : 0;
        return (
          <ol
            key={machine.chart.name}
            aria-label={t('{machine} stack', { machine: machine.chart.name })}
            style={{ '--depth': machine.chart.maxDepth }}
          >
            {Array.from({ length: depth }, (_, frame) => (
              <Frame key={frame} machine={machine} frame={frame} />
            ))}
          </ol>
        );
      })}
    </section>
  );
}
