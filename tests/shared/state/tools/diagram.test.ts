import { expect, test } from 'vitest';
import { go, pop, push, stay, toMermaid, unwind } from '#state';
import { fact, recordedChart } from '../support/recorder';

test('A diagram shows nesting, initial states, refusals, and each transition where it is declared', () => {
  const chart = recordedChart(
    {
      Ground: { initial: 'Idle', on: { fire: push('Fire') } },
      Idle: { parent: 'Ground', when: [[fact('moving'), go('Run')]], on: { shove: go('Run') } },
      Run: { parent: 'Ground', refuses: ['Fire'], on: { shove: stay() } },
      Fire: { after: [9, pop()] },
    },
    { on: { die: unwind('Ground') } },
  );
  expect(toMermaid(chart)).toBe(`flowchart LR
  any{{"any state"}}
  subgraph box_s_Ground["● Ground"]
    s_Ground{{"any Ground state"}}
    s_Idle("● Idle")
    s_Run("Run<br>refuses Fire")
  end
  s_Fire("Fire")
  any ==>|"die: unwind"| s_Idle
  s_Ground -.->|"fire: push"| s_Fire
  s_Idle -->|"moving<br>shove"| s_Run
  s_Run -->|"shove: stay"| s_Run
  s_Fire -.->|"after 9 ticks"| pop_s_Fire((pop))`);
});

test('Names stay text, whatever they hold', () => {
  const chart = recordedChart({ 'the end': { when: [[fact('"health" < 2'), stay()]] } });
  expect(toMermaid(chart)).toContain('s_the_32end -->|"#34;health#34; #60; 2: stay"| s_the_32end');
});

test('A tag is shown on the state that declares it, and not again on those that inherit it', () => {
  const states = {
    Air: { initial: 'Jump', tags: ['airborne'] },
    Jump: { parent: 'Air', tags: ['rising', 'loud'] },
  };
  expect(toMermaid(recordedChart(states, { tags: ['airborne', 'rising', 'loud'] }))).toBe(`flowchart LR
  subgraph box_s_Air["● Air: #35;airborne"]
    s_Jump("● Jump<br>#35;rising #35;loud")
  end`);
});
