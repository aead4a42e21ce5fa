import { tuning } from '#game/tuning';
import { ticksPerSecond } from '#shared/units';
import { announced } from './moments';

const popsRising = (world) => announced(world, 'echoPop') && world.heroes[0].vy < 0;
const isPowered = (world, channel) => world.channels.powered(channel);
const first = (world, type) => world.entities.find(({ kind }) => kind === type);

export const pushAndPop = {
  'trial-11': {
    insight: 'the throw that spent the key is made again',
    isSeen: (world) =>
      popsRising(world) && world.entities.some((each) => each.needsKey && each.openness === 1),
    needs: 'key',
  },
  'trial-12': {
    insight: 'the hero pops into a crouch under the press',
    isSeen: (world) =>
      announced(world, 'echoPop') && isPowered(world, 'press') && world.heroes[0].height === tuning.lowHeight,
  },
  'trial-13': {
    insight: 'a pop carries the key past the locks beside the spring',
    isSeen: (world) => popsRising(world) && world.inventory.keys === 1,
    needs: 'key',
    cheap: {
      'taking the key to the spring': [
        [35.5, 18, 'on hatch'],
        [16.5, 16, 'rising'],
      ],
    },
  },
  'trial-14': {
    insight: 'the throw that reached the lever goes on to the right',
    isSeen: (world) => popsRising(world) && isPowered(world, 'out') && world.heroes[0].vx > 0,
  },
  'trial-15': {
    insight: 'the hero pops while the roof is open, with under a second left',
    isSeen: (world) =>
      popsRising(world) && isPowered(world, 'roof') && world.channels.ticksLeft('roof') < ticksPerSecond,
  },
  'trial-16': {
    insight: "the piston's speed is resumed while the laser is dark",
    isSeen: (world) =>
      popsRising(world) && world.heroes[0].vy < -tuning.jumpSpeed && first(world, 'laser').beam !== 'lit',
    needs: 'platform',
  },
  'trial-17': {
    insight: 'the ram stops a banked throw short of the laser',
    isSeen: (world) =>
      world.heroes[0].echoes.length === 1 && world.heroes[0].top === first(world, 'crusher').y,
    needs: 'crusher',
  },
  'trial-18': {
    insight: 'the hero pops while a bite still shields it',
    isSeen: (world) => popsRising(world) && isPowered(world, 'hatch') && world.heroes[0].mercyTicks > 0,
  },
  'trial-19': {
    insight: 'the hero pops while the shot is on its way',
    isSeen: (world) => popsRising(world) && world.registry.shots.length === 1,
  },
  'trial-20': {
    insight: 'the rest of a resumed throw is banked past the laser',
    isSeen: (world) =>
      announced(world, 'echoPush') && !world.heroes[0].onFloor && world.heroes[0].x > first(world, 'laser').x,
  },
};
