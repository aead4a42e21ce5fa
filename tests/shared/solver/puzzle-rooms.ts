import { gate, hall, room, sky } from './rooms';

const granting = (moves, echoSlots, level) => ({ ...level, moves, echoSlots });
const plate = (column, channel, row = 5) => ['switch', [column, row], { style: 'plate', channel }];
const doors = (channel, ...columns) => columns.map((column) => ['door', [column, 0, 1, 6], { channel }]);

const pit = [
  ...sky(5),
  '.S..........................E.',
  '#####...######################',
  ...new Array(7).fill('..............#...............'),
  '#'.repeat(30),
];

const chasm = [
  ...sky(9),
  '.S..........................E.',
  '##########..............######',
  `##########${'^'.repeat(14)}######`,
];

/** Rooms with no waypoints, each with the events that show its idea. */
export const puzzleRooms = {
  'a lever at the foot of a pit': {
    level: granting([], 1, room(pit, gate, ['switch', [12, 13], { channel: 'gate' }])),
    shows: ['echoPop'],
  },
  'a plate that a crate must hold': {
    level: granting([], 1, room(hall, ...doors('gate', 20, 26), plate(12, 'gate'), ['crate', [5, 4, 2, 2]])),
    shows: ['crateScrape'],
  },
  'two plates for two called echoes': {
    level: granting(['call'], 2, room(hall, ...doors('a, b', 20, 26), plate(4, 'a'), plate(10, 'b'))),
    shows: ['echoCall'],
  },
  'two locks and one key in a scope': {
    level: granting(
      [],
      1,
      room(hall, ['scope', [3, 0, 8, 6]], ['key', [8, 2]], ['door', [20, 0, 1, 6]], ['door', [25, 0, 1, 6]]),
    ),
    shows: ['scopeRestore'],
  },
  'a chasm with a relay over it': {
    level: granting([], 1, room(chasm, ['spring', [4, 9], { tiles: 9 }], ['relay', [15, 2, 4, 7]])),
    shows: ['echoRelay'],
  },
  'an armoured target': {
    level: granting(
      ['fire', 'charge'],
      1,
      room(hall, gate, ['switch', [15, 1], { style: 'armoured', channel: 'gate' }]),
    ),
    shows: ['fireCharged'],
  },
  'a lever under a cracked floor': {
    level: granting(
      ['dive'],
      1,
      room(pit, gate, ['cracked', [5, 6, 3, 1]], ['switch', [12, 13], { channel: 'gate' }]),
    ),
    shows: ['floorBreak', 'echoPop'],
  },
  'a guard who holds the gate': {
    level: granting(['fire', 'block'], 1, room(hall, gate, ['sentry', [18, 5], { channel: 'gate' }])),
    shows: ['enemyDeath'],
  },
};
