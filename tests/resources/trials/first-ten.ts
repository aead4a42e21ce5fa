import { tileSize } from '#shared/units';
import { announced, isOn } from './moments';

const holdsGate = (world, body) => world.channels.powered('gate') && body?.hasWeight;

export const firstTen = {
  'trial-01': {
    version: '7514613c',
    insight: 'the hero stands on an echo',
    isSeen: ({ heroes: [hero] }) => isOn(hero, 'echo'),
    cheap: {
      'popping the top of a jump': [
        [13, 16, 'air push'],
        [13, 19, 'ground pop'],
      ],
    },
  },
  'trial-02': {
    version: '6b4ed602',
    insight: 'a pop takes back the lever, and the key is kept',
    isSeen: (world) =>
      announced(world, 'scopeRestore') && !world.channels.powered('vault') && world.inventory.keys === 1,
    needs: 'scope',
    cheap: {
      'popping back to the lock': [
        [27, 14, 'ground push'],
        [3, 11, 'on vault'],
        [24, 20, 'take pop'],
      ],
    },
  },
  'trial-03': {
    version: '481b9619',
    insight: 'an echo holds a plate ten tiles below the hero',
    isSeen: ({ heroes: [hero], registry, channels }) =>
      channels.powered('gates') && registry.called[0]?.y - hero.y >= 10 * tileSize,
    cheap: {
      'popping from the plate to the doors': [
        [15, 10, 'ground left fast push'],
        [35, 21, 'on gates pop'],
      ],
    },
  },
  'trial-04': {
    version: 'd23227da',
    insight: 'the hero stands on one crate while its double holds the plate',
    isSeen: ({ heroes: [hero], registry, channels }) =>
      registry.crates.length === 2 && isOn(hero, 'crate') && channels.powered('gates'),
    needs: 'scope',
    cheap: {
      'popping from the plate to the doors': [
        [9, 18, 'ground do 180 right'],
        [27, 14, 'ground right fast push'],
        [11.5, 18, 'on gates pop'],
      ],
    },
  },
  'trial-05': {
    version: '62f71c05',
    insight: 'a relay stops the hero in mid-air',
    isSeen: (world) => announced(world, 'echoRelay') && Math.abs(world.heroes[0].vy) < 60,
    needs: 'relay',
    cheap: { 'popping back into the throw': [[24, 17, 'rising push pop']] },
  },
  'trial-06': {
    version: '69e01739',
    insight: 'the Collector holds the plate while the hero is past the null field',
    isSeen: (world) => holdsGate(world, world.registry.enemies[0]) && world.heroes[0].x > 24 * tileSize,
    needs: 'collector',
    cheap: {
      'leaving an echo on the plate': [
        [26, 17, 'do 60 left run, 12 left run jump, 12 left run, 12, 6 push, 6 call'],
      ],
    },
  },
  'trial-07': {
    insight: "one pop both winds back the lever's time and throws the hero up to the door",
    isSeen: (world) =>
      announced(world, 'scopeRestore') &&
      announced(world, 'echoRelay') &&
      world.channels.powered('gate') &&
      world.heroes[0].vy < 0,
    needs: 'relay',
    cheap: {
      'banking the lever while standing': [
        [35, 10, 'ground on gate here push'],
        [28, 21, 'ground pop'],
      ],
    },
  },
  'trial-08': {
    version: '407c9622',
    insight: 'the crate stands on an echo',
    isSeen: ({ registry }) => isOn(registry.crates[0], 'echo'),
    needs: 'crate',
    cheap: {
      'shoving the crate as it is': [[9, 17, 'ground do 264 right']],
      'standing on an echo': [[26, 18, 'ground still push call do 24 jump, 18']],
    },
  },
  'trial-09': {
    version: '6abf164b',
    insight: 'a pop brings back a shot',
    isSeen: (world) => announced(world, 'scopeRestore') && world.registry.shots.length === 1,
    needs: 'scope',
    cheap: {
      'popping back and then firing': [
        [14, 10, 'ground right push'],
        [34, 21, 'on far pop do 6 fire, 6, 6 fire, 48'],
      ],
    },
  },
  'trial-10': {
    version: '4620d80c',
    insight: "the plate's echo is called while a throw still lies under it",
    isSeen: (world) => announced(world, 'echoCall') && world.heroes[0].echoes[0]?.hero.vy < 0,
    needs: 'relay',
    cheap: {
      'banking the plate first': [
        [13, 8, 'ground still on gate push'],
        [2, 14, 'rising push'],
        [17, 19, 'ground do 168 right down, 6 call, 6, 6 call'],
      ],
    },
  },
};
