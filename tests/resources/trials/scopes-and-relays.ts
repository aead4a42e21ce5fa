import { tileSize } from '#shared/units';
import { announced, isOn } from './moments';

const isRelayedRestore = (world) => announced(world, 'scopeRestore') && announced(world, 'echoRelay');

export const scopesAndRelays = {
  'trial-28': {
    insight: 'an echo stops the crate on the plate',
    isSeen: ({ registry: { crates, called }, channels }) =>
      channels.powered('gates') && crates[0].right === called[0]?.left,
    needs: 'crate',
  },
  'trial-29': {
    insight: 'the Squib walks on a crate that lies on an echo',
    isSeen: ({ registry: { crates, enemies } }) =>
      isOn(crates[0], 'echo') && enemies.some((squib) => isOn(squib, 'crate')),
    needs: 'crate',
  },
  'trial-30': {
    insight: 'a falling echo lights the Squib on its crates, far from the hero',
    isSeen: (world) => {
      const [squib] = world.registry.enemies;
      return (
        announced(world, 'squibFuse') && isOn(squib, 'crate') && world.heroes[0].x - squib.x > 20 * tileSize
      );
    },
    needs: 'squib',
  },
  'trial-31': {
    insight: "a called Dive kills the Kettle's double",
    isSeen: ({ registry: { called, enemies } }) =>
      called.some(({ moves }) => moves.hasTag('diving')) && enemies.length === 1 && enemies[0].isCopy,
    needs: 'scope',
  },
  'trial-32': {
    insight: 'a pop mends the floor under a thrown crate',
    isSeen: (world) => announced(world, 'scopeRestore') && world.registry.crates[0].y <= world.heroes[0].y,
    needs: 'scope',
  },
  'trial-33': {
    insight: 'a pop lifts one crate onto the other',
    isSeen: (world) =>
      announced(world, 'scopeRestore') && world.registry.crates.some((crate) => isOn(crate, 'crate')),
    needs: 'scope',
  },
  'trial-34': {
    insight: 'an echo pulls the lever that a pop took back',
    isSeen: (world) => announced(world, 'switchOn') && world.registry.called.length === 1,
    needs: 'relay',
  },
  'trial-35': {
    insight: 'a pop in the relay switches that relay off',
    isSeen: (world) => isRelayedRestore(world) && !world.registry.relays[0].working,
    needs: 'scope',
  },
  'trial-38': {
    insight: 'a crate that a pop has put back stands on an echo, while the hero climbs the shaft',
    isSeen: ({ heroes: [hero], registry }) => isOn(registry.crates[0], 'echo') && hero.x < 16 * tileSize,
    needs: 'scope',
  },
  'trial-39': {
    insight: 'the relay brings an echo out of a crate',
    isSeen: (world) => {
      const [hero] = world.heroes;
      return (
        hero.echoes.some((echo) => world.registry.crates[0].overlaps(echo.hero)) &&
        world.registry.relays[0].covers(hero)
      );
    },
    needs: 'crate',
  },
  'trial-40': {
    insight: 'an echo shoves the double that the throw brought, while the hero waits at the last doors',
    isSeen: ({ heroes: [hero], registry }) =>
      registry.crates.length === 2 &&
      registry.called.some(({ moves }) => moves.hasTag('shoves')) &&
      hero.x > 29 * tileSize,
    needs: 'scope',
  },
};
