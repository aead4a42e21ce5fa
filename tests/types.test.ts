/** Mistakes in the game's code that must not compile. Each is tried beside a version without it. */
import { expect, test } from 'vitest';
import { compile } from './shared/state/support/compile';

const enemy = ({ next = 'Bite', after = 'WindUp' }) => `
  import { windUpState, strikeState } from '#game/enemies/attack-states';
  import { enemyChart } from '#game/enemies/brain';
  import { go } from '#state';
  export const chart = enemyChart({
    name: 'Hopper',
    initial: 'Alive',
    states: {
      Alive: { initial: 'Wait' },
      Wait: { parent: 'Alive', after: [9, go('${after}')] },
      ...windUpState('WindUp', { parent: 'Alive', blow: { damage: 1, strain: 0 }, ticks: 30, next: '${next}' }),
      ...strikeState('Bite', { parent: 'Alive', ticks: 9, next: 'Wait' }),
    },
  });`;

const figure = (...states) => `${enemy({})}
  import { enemyFigure } from '#view/cast/enemies/figure';
  import { once } from '#view/cast/rig/clip';
  enemyFigure<{ lift: number }, typeof chart>({
    rest: { lift: 0 },
    draw() {},
    clips: { ${states.map((state) => `${state}: once([1, {}])`)} },
  });`;

const bossTable = (state) => `
  import type { forgemasterChart } from '#game/enemies/bosses/forgemaster/chart';
  import type { ByState } from '#view/cast/enemies/figure';
  export const telegraphs: ByState<typeof forgemasterChart, number> = { ${state}: 1 };`;

const heroClips = (without) => `
  import { moveClips } from '#view/cast/hero/clips';
  const { ${without}, ...rest } = { ...moveClips, spare: 0 };
  export const clips: typeof moveClips = rest;`;

const entity = (field, saved) => `
  import type { Entity } from '#game/entity';
  import { Shot } from '#game/combat/shot';
  import type { World } from '#game/world/world';
  export type Used = Entity;
  class Boomerang extends Shot {
    ${field};
    ${saved ? 'override save() { return { ...super.save(), extra: this.extra }; }' : ''}
  }
  export const throwOne = (world: World) => world.registry.add(new Boomerang(world, -9));`;

const sound = entity('extra: readonly { readonly x: number }[] = []', true);

const heroWith = (field) => `
  import { Hero } from '#game/hero/hero';
  import type { World } from '#game/world/world';
  class Twin extends Hero { ${field} }
  export const join = (world: World) => world.registry.add(new Twin(world, 1));`;

const prop = (field) => `
  import { defineProp, Prop } from '#game/props/prop';
  import { objectForm } from '#level/object-form';
  class Bell extends Prop { ${field} }
  export const bell = defineProp(objectForm({ type: 'bell', shape: 'figure', size: [1, 1], fields: {} }), Bell);`;

const boss = (field) => `
  import { leviathanChart as chart } from '#game/enemies/bosses/leviathan/chart';
  import { Boss, defineBoss } from '#game/enemies/bosses/boss';
  class Hydra extends Boss { ${field} }
  defineBoss({ type: 'hydra', width: 9, height: 9, health: 9, phases: [0], medium: 'air', chart, body: Hydra });`;

const clips = ['Wait', 'WindUp', 'Bite', 'Flinch', 'Broken'];

const cases = [
  ['a misspelt enemy state', enemy({}), enemy({ after: 'WindUpp' }), 'WindUpp'],
  ['a misspelt state after a wind-up', enemy({}), enemy({ next: 'Byte' }), 'Byte'],
  ["an enemy's missing clip", figure(...clips), figure(...clips.slice(1)), "'Wait' is missing"],
  ["an enemy's misspelt clip", figure(...clips), figure(...clips, 'Bitte'), 'Bitte'],
  ["a misspelt state in a boss's view", bossTable('Soar'), bossTable('Saor'), 'Saor'],
  ["the hero's missing clip", heroClips('spare'), heroClips('Skid'), "'Skid' is missing"],
  ['a field that is not saved', sound, entity('extra = 0', false), "'extra' is missing"],
  [
    "a hero's field that is not saved",
    heroWith('readonly extra = 0'),
    heroWith('extra = 0'),
    "'extra' is missing",
  ],
  ["a prop's field that is not saved", prop('readonly extra = 0'), prop('extra = 0'), "'extra' is missing"],
  ["a boss's field that is not saved", boss('readonly extra = 0'), boss('extra = 0'), "'extra' is missing"],
  ['a Map as a field', sound, entity('extra = new Map<number, number>()', true), 'CannotBeSaved'],
  [
    'a Set that is changed in place',
    sound,
    entity('readonly extra = new Set<number>()', false),
    "'extra' is missing",
  ],
  ['a list that is changed in place', sound, entity('extra: number[] = []', true), 'CannotBeSaved'],
  ['an object that is changed in place', sound, entity('readonly extra = { x: 0 }', true), 'CannotBeSaved'],
  ['another entity as a field', sound, entity('extra: Entity | null = null', true), 'CannotBeSaved'],
];

const { errors } = compile(cases.flatMap(([, right, wrong]) => [right, wrong]));

test.each(cases.map(([name, , , message], index) => [name, message, index]))(
  '%s does not compile',
  (_, message, index) => {
    expect(errors[2 * index]).toBe('');
    expect(errors[2 * index + 1]).toContain(message);
  },
);
