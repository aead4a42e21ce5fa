import type { JSX } from 'preact';
import type { Body } from '#game/physics/body';
import { Icon } from '#ui';
import { t } from '#words';
import { Diagram } from '../chart/diagram';
import type { Inspector } from '../inspector';
import { nameOf } from '../subjects';
import type { LogEntry } from '../time/transition-log';
import { PanelButton } from './panel-button';
import { WaysOut } from './ways-out';

interface ChartsProps {
  readonly inspector: Pick<Inspector, 'pickNext'>;
  readonly subject: Body;
  readonly present: boolean;
  readonly entries: readonly LogEntry[];
}

/** The space that the diagrams share, in pixels. */
const space = { width: 302, height: 440 };
const headingHeight = 16;

/** Who is being inspected, and a diagram for each of their concurrent machines. */
export function Charts({ inspector, subject, present, entries }: ChartsProps): JSX.Element {
  const machines = subject.machines.all;
  const states = machines.reduce((sum, { chart }) => sum + chart.states.length, 0);
  const { x, y, vx, vy, health } = subject;
  return (
    <section class="charts" data-takes-clicks data-subject={nameOf(subject)}>
      <header>
        <PanelButton label={t('Previous subject')} onPress={() => inspector.pickNext(-1)}>
          <Icon name="left" />
        </PanelButton>
        <h1 class="plate">
          {present ? nameOf(subject) : t('{subject}, absent', { subject: nameOf(subject) })}
        </h1>
        <PanelButton label={t('Next subject')} onPress={() => inspector.pickNext(1)}>
          <Icon name="right" />
        </PanelButton>
      </header>
      <dl>
        {Object.entries({ x, y, vx, vy, health }).map(([name, amount]) => (
          <div key={name}>
            <dt>{name === 'health' ? t('health') : name}</dt>
            <dd>{Math.round(amount)}</dd>
          </div>
        ))}
      </dl>
      {machines.map((machine) => {
        const { chart } = machine;
        const height = (space.height * chart.states.length) / states - headingHeight;
        return (
          <figure key={chart.name} data-chart={chart.name}>
            <h2 class="heading">{chart.name}</h2>
            <Diagram
              machine={machine}
              running={present}
              last={entries.findLast((entry) => entry.chart === chart.name)}
              space={{ width: space.width, height }}
            />
          </figure>
        );
      })}
      {present && machines[0] && <WaysOut machine={machines[0]} />}
    </section>
  );
}
