import { actions } from '#shared/command';
import { tileSize } from '#shared/units';
import { choice, type Field, type Fields, flag, number, splitNames, text, type Values } from './fields';
import { type Facing, grantableMoves, type LevelObject, type ObjectType, type Placed } from './level';
import { maxSide } from './limits';
import { likelyMeant, MapFault, plainName } from './problem';

/** How one type of object is written in Tiled. */
export interface ObjectForm<Carried = unknown> {
  /** A figure stands on the middle of its bottom edge; an area fills its rectangle. */
  readonly shape: 'figure' | 'area';
  /** The size of its template, in tiles. */
  readonly size: readonly [columns: number, rows: number];
  readonly fields: Fields;
  /** Turns the values of `fields` into what the level's object carries. */
  carry(values: Values<Fields>): Carried;
}

function form<Set extends Fields, Carried = Values<Set>>(
  shape: ObjectForm['shape'],
  size: ObjectForm['size'],
  fields: Set,
  carry?: (values: Values<Set>) => Carried,
): ObjectForm<NoInfer<Carried>> {
  return { shape, size, fields, carry: carry ?? ((values) => values) } as ObjectForm<Carried>;
}

function facing(preset: 'left' | 'right'): Field<Facing> {
  const side = choice([preset, preset === 'left' ? 'right' : 'left']);
  return { ...side, parse: (written) => (side.parse(written) === 'left' ? -1 : 1) };
}

/** Written in tiles, as authors count; carried in pixels, as the rules do. */
function distance(preset: number, most = maxSide): Field<number> {
  const tiles = number(preset, -most, most);
  return { ...tiles, parse: (written) => tiles.parse(written) * tileSize };
}

const channels: Field<string[]> = { ...text(), parse: splitNames };

const channel: Field<string> = {
  ...text(),
  parse(written) {
    const [first = '', second] = splitNames(written);
    if (second) throw new MapFault('names several channels.', 'Name one: only a door takes more.');
    return first;
  },
};

const signText: Field<string> = {
  ...text(),
  parse: (written) =>
    text()
      .parse(written)
      .replace(/\{(\w+)\}/g, (braced, name: string) => {
        const action = likelyMeant(name, actions);
        if (action === undefined) return braced;
        if (action === plainName(name)) return `{${action}}`;
        throw new MapFault(`has ${braced}, which is no action.`, `Did you mean {${action}}?`);
      }),
};

const hour = 3600;
const seconds = (preset: number): Field<number> => number(preset, 0, hour);
const period = (preset: number): Field<number> => number(preset, 0.25, hour);
const offset = number(0, -hour, hour);
const fastestFlow = 40;

const enemy = form('figure', [1, 2], { facing: facing('left'), channel });
const smallEnemy = { ...enemy, size: [1, 1] } as const;
const boss = { ...enemy, size: [3, 3] } as const;

type Carried<Type extends ObjectType> = Omit<LevelObject<Type>, keyof Placed | 'type'>;

export const objectForms: { readonly [Type in ObjectType]: ObjectForm<Carried<Type>> } = {
  spawn: form('figure', [1, 2], { facing: facing('right') }),
  checkpoint: form('figure', [1, 2], { facing: facing('right') }),
  exit: form('figure', [2, 3], {}),
  cog: form('figure', [1, 1], {}),
  key: form('figure', [1, 1], {}),
  sign: form('figure', [1, 1], { text: signText }),
  pickup: form('figure', [1, 1], { grants: choice(['echo', ...grantableMoves]) }),
  switch: form('figure', [1, 1], {
    channel,
    seconds: seconds(0),
    style: choice(['lever', 'target', 'armoured', 'plate']),
  }),
  door: form('area', [1, 3], { channel: channels, inverted: flag }, ({ channel, inverted }) => ({
    channels: channel,
    inverted,
  })),
  platform: form(
    'area',
    [3, 0.5],
    { travelX: distance(0), travelY: distance(0), radius: distance(0), period: period(4), offset, channel },
    ({ travelX, travelY, ...rest }) => ({ travel: { x: travelX, y: travelY }, ...rest }),
  ),
  current: form(
    'area',
    [6, 3],
    { flowX: distance(0, fastestFlow), flowY: distance(0, fastestFlow), channel, inverted: flag },
    ({ flowX, flowY, ...rest }) => ({ flow: { x: flowX, y: flowY }, ...rest }),
  ),
  cracked: form('area', [2, 1], {}),
  crumble: form('area', [2, 0.5], {}),
  spring: form('figure', [1, 1], { tiles: number(7, 1, 40) }),
  nullfield: form('area', [2, 4], { channel }),
  jammer: form('area', [6, 4], { channel }),
  crusher: form(
    'area',
    [2, 2],
    { travelX: distance(0), travelY: distance(0), period: period(3), offset },
    ({ travelX, travelY, ...rest }) => ({ travel: { x: travelX, y: travelY }, ...rest }),
  ),
  laser: form('area', [0.5, 4], { seconds: seconds(0), period: period(3), offset, channel }),
  waypoint: form('area', [1, 2], { order: number(0, -1e6, 1e6), hint: text() }),
  crawler: smallEnemy,
  sentry: enemy,
  duelist: enemy,
  bulwark: enemy,
  wisp: smallEnemy,
  eel: smallEnemy,
  forgemaster: boss,
  leviathan: boss,
  recursor: boss,
};

export const objectTypes = Object.keys(objectForms) as readonly ObjectType[];
