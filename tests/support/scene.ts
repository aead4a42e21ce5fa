import { parseReplay } from '#game/replay/parse';
import { ticksOf } from '#game/replay/replay';
import { kinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { Cell, grantableMoves } from '#level/level';

/** The hero starts at `startX` on a floor at `floorY`: column 20, on top of row 20. */
export const startX = 328;
export const floorY = 320;

/** What an object of a type carries when Tiled gives it no properties. */
function defaultsOf(type) {
  const { fields, carry } = kinds.find((kind) => kind.type === type);
  return carry(
    Object.fromEntries(Object.entries(fields).map(([name, { parse, preset }]) => [name, parse(preset)])),
  );
}

/** A level object that covers tiles: `thing('door', [24, 17, 1, 3], { channels: ['a'] })`. */
export const thing = (type, [column, row, columns = 1, rows = 1], properties = {}) => ({
  ...defaultsOf(type),
  type,
  left: column * 16,
  top: row * 16,
  width: columns * 16,
  height: rows * 16,
  ...properties,
});

/**
 * A room of 100 by 30 tiles with a floor. `empty`, `solid`, `oneWay`, `spikes` and `water` are lists of
 * `[column, row, columns, rows]`. Things get the ids 10, 11 and so on.
 */
export function room({
  things = [],
  spawn = [20, 19],
  moves = grantableMoves,
  echoSlots = 3,
  ...areas
} = {}) {
  const [columns, rows] = [100, 30];
  const cells = new Uint8Array(columns * rows).fill(Cell.solid, 20 * columns);
  for (const name of ['empty', 'water', 'solid', 'oneWay', 'spikes']) {
    for (const [left, top, width = 1, height = 1] of areas[name] ?? []) {
      for (let row = top; row < top + height; row++) {
        cells.fill(Cell[name] ?? 0, row * columns + left, row * columns + left + width);
      }
    }
  }
  const objects = [
    { ...thing('spawn', spawn, { facing: 1 }), id: 1 },
    { ...thing('exit', [98, 19]), id: 2 },
    ...things.map((object, index) => ({ ...object, id: 10 + index })),
  ];
  return {
    id: 'room',
    name: 'Room',
    zone: 'foundry',
    seed: 1,
    columns,
    rows,
    cells,
    moves,
    echoSlots,
    objects,
  };
}

/** The commands that replay lines stand for, tick by tick. */
export const script = (...lines) => [
  ...ticksOf(parseReplay(`pushdown-replay 1\nlevel: room\n${lines.join('\n')}`).spans),
];

/** A world in a `room`, played by lines of a replay. */
export class Scene {
  /** One entry for each tick played. */
  log = [];

  constructor(options = {}) {
    this.world = new World(room(options));
    this.hero = this.world.heroes[0];
  }

  /** Such as `Ground/Run > Fire`. */
  get stack() {
    return this.hero.moves.paths().join(' > ');
  }

  /** The first of the room's things, or the one at `index`. */
  thing(index = 0) {
    return this.world.entity(10 + index);
  }

  get shots() {
    return this.world.entities.filter(({ kind }) => kind === 'shot');
  }

  play(...lines) {
    for (const commands of script(...lines)) {
      this.world.step(commands);
      const { x, y, vx, vy, gear } = this.hero;
      const events = this.world.events.map(({ type }) => type);
      this.log.push({
        stack: this.stack,
        gear: gear.state,
        x,
        y,
        vx,
        vy,
        events,
        brain: this.thing()?.brain?.paths().join(' > '),
      });
    }
    return this;
  }

  /** Holds `actions` until `done`, and fails if that takes over `limit` ticks. */
  until(done, actions = '', limit = 900) {
    for (let tick = 0; !done(this); tick++) {
      if (tick === limit)
        throw new Error(`Still waiting after ${limit} ticks, in ${this.stack}, for ${done}`);
      this.play(`1 ${actions}`);
    }
    return this;
  }

  /** Plays on through any hit-stop. */
  thaw(actions = '') {
    return this.until(({ world }) => world.frozenTicks === 0, actions);
  }

  /** Strikes the hero from the right, or as `direction` says, and returns what came of it. */
  strike({ direction = -1, ...blow } = {}) {
    const hit = { kind: 'melee', blow: { damage: 1, strain: 30, ...blow }, direction, outcome: 'missed' };
    this.hero.takeHit(hit);
    return hit.outcome;
  }

  /** The values that a field of the log went through, without repeats. */
  history(field = 'stack') {
    return this.log
      .map((entry) => entry[field])
      .filter((value, at, all) => at === 0 || value !== all[at - 1]);
  }

  count(event) {
    return this.log.flatMap(({ events }) => events).filter((type) => type === event).length;
  }

  /** The tick, counted from 1, on which an event first came. */
  tickOf(event) {
    return this.log.findIndex(({ events }) => events.includes(event)) + 1;
  }

  /** How far above the floor the hero has been. */
  get peak() {
    return floorY - Math.min(...this.log.map(({ y }) => y));
  }
}

export const scene = (options = {}) => new Scene(options);
