import type { JSX } from 'preact';
import type { Body } from '#game/physics/body';
import { Icon } from '#ui';
import { Diagram } from '../chart/diagram';
import type { Inspector } from '../inspector';
import { nameOf } from '../subjects';
import type { Entry } from '../time/journal';
import { Key } from './key';
import { WaysOut } from './ways-out';

interface ChartsProps {
  readonly inspector: Pick<Inspector, 'pickNext'>;
  readonly subject: Body;
  readonly present: boolean;
  readonly entries: readonly Entry[];
}

/** What the diagrams have between them, under their headings. */
const room = { width: 302, height: 440 };
const headingHeight = 16;

/** Who is being inspected, and a diagram for each of their concurrent machines. */
export function Charts({ inspector, subject, present, entries }: ChartsProps): JSX.Element {
  const machines = subject.machines.all;
  const states = machines.reduce((sum, { chart }) => sum + chart.states.length, 0);
  const { x, y, vx, vy, health } = subject;
  return (
    <section class="charts" data-takes-clicks data-subject={nameOf(subject)}>
      <header>
        <Key label="Previous subject" onPress={() => inspector.pickNext(-1)}>
          <Icon name="left" />
        </Key>
        <h1 class="plate">{present ? nameOf(subject) : `${nameOf(subject)}, gone`}</h1>
        <Key label="Next subject" onPress={() => inspector.pickNext(1)}>
          <Icon name="right" />
        </Key>
      </header>
      <dl>
        {Object.entries({ x, y, vx, vy, health }).map(([name, amount]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{Math.round(amount)}</dd>
          </div>
        ))}
      </dl>
      {machines.map((machine) => {
        const { chart } = machine;
        const height = (room.height * chart.states.length) / states - headingHeight;
        return (
          <figure key={chart.name} data-chart={chart.name}>
            <h2 class="heading">{chart.name}</h2>
            <Diagram
              machine={machine}
              running={present}
              last={entries.findLast((entry) => entry.chart === chart.name)}
              room={{ width: room.width, height }}
            />
          </figure>
        );
      })}
      {present && machines[0] && <WaysOut machine={machines[0]} />}
    </section>
  );
}
