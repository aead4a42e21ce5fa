import { tileSize } from '#shared/units';
import { announced, isOn } from './moments';

const echoOf = (world) => world.registry.called[0];
const doorsOf = (world) => world.entities.filter(({ kind }) => kind === 'door');

export const call = {
  'trial-21': {
    insight: 'the hero passes under a door that an echo keeps from shutting',
    isSeen: (world) =>
      !world.channels.powered('gate') &&
      echoOf(world) &&
      Math.abs(world.heroes[0].x - doorsOf(world)[0].x) < tileSize / 2 &&
      world.heroes[0].y > echoOf(world).y,
    cheap: {
      'popping from the target to the hole': [
        [12, 9, 'ground left fast push'],
        [15, 9, 'on gate pop'],
      ],
    },
  },
  'trial-22': {
    insight: 'an echo that was banked in a crouch swims to the bottom',
    isSeen: (world) =>
      announced(world, 'switchOn') && echoOf(world)?.inWater && echoOf(world).input.holds('down'),
    cheap: {
      'sending an echo that stands upright': [
        [11.5, 10, 'ground still push'],
        [22, 10, 'ground still on hatch here do 18, 6 call, 90'],
      ],
    },
  },
  'trial-23': {
    insight: 'the hero leaves the plate to turn a drifting echo round',
    isSeen: (world) =>
      !world.channels.powered('flow') && echoOf(world)?.driftX < 0 && echoOf(world).driftY < 0,
    needs: 'current',
  },
  'trial-24': {
    insight: "a Kettle's lid throws a called Dive while the hero is in the air",
    isSeen: (world) => announced(world, 'kettleSteam') && echoOf(world) && !world.heroes[0].onFloor,
    needs: 'kettle',
  },
  'trial-25': {
    insight: 'one echo stands on another to hold a lever',
    isSeen: ({ registry, channels }) =>
      channels.powered('pump') && registry.called.some((echo) => isOn(echo, 'echo')),
  },
  'trial-26': {
    insight: 'an echo finishes its charge after it is called',
    isSeen: ({ events }) => events.some(({ type, byEcho }) => type === 'charged' && byEcho),
    cheap: {
      'banking a full charge': [
        [7.5, 7, 'ground still do 6 right, 6, 60 fire, 6 fire push, 6'],
        [20, 20, 'ground still on breech here do 18, 6 call'],
      ],
    },
  },
  'trial-27': {
    insight: "a Dive ends on an echo's head, and leaves the floor whole",
    isSeen: (world) => announced(world, 'diveLand') && isOn(world.heroes[0], 'echo'),
    needs: 'cracked',
  },
  'trial-36': {
    insight: 'the hero runs under a crate that an echo carries',
    isSeen: ({ heroes: [hero], registry: { crates } }) =>
      isOn(crates[0], 'echo') &&
      crates[0].x > crates[0].lastX &&
      hero.top >= crates[0].y &&
      Math.abs(hero.x - crates[0].x) < crates[0].width / 2,
    needs: 'flood',
  },
  'trial-37': {
    insight: 'a pop in a relay puts a drained flood back round the hero',
    isSeen: (world) => announced(world, 'echoRelay') && world.heroes[0].inWater,
    needs: 'scope',
  },
};
