import { parseReplay } from '#game/replay/parse';
import { logRoute } from '#solver/audit/route-log';
import { room, thing } from '#support/scene';

/** A `room` whose exit is at a tile. */
export function levelWith({ exit = [98, 19], ...options } = {}) {
  const level = room(options);
  const moved = { ...thing('exit', exit), id: 2 };
  return { ...level, objects: level.objects.map((object) => (object.id === moved.id ? moved : object)) };
}

export const routeOf = (...lines) => parseReplay(`pushdown-replay 2\nlevel: room\n${lines.join('\n')}`);

export const logOf = (options, ...lines) => logRoute(levelWith(options), routeOf(...lines));

export const lever = (column, row = 19, properties = {}) =>
  thing('switch', [column, row], { channel: 'a', ...properties });

export const gate = (column) => thing('door', [column, 0, 1, 20], { channels: ['a'] });
