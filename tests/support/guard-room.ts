import { command } from '#shared/command';
import { seeded } from '#support/masher';
import { scene, thing } from '#support/scene';

/** A room in which enemies, given as `[type, column, row]`, keep a door shut. They are its first things. */
export const guardRoom = (...enemies) =>
  scene({
    things: [
      ...enemies.map(([type, column, row = 19]) => thing(type, [column, row], { channel: 'gate' })),
      thing('door', [44, 0, 1, 20], { channels: ['gate'] }),
    ],
  });

export const isOpen = (s) => s.world.channels.powered('gate');

/** Plays for 20 seconds, unhurt, holding what `choose` gives for each tick and for the way to the enemy. */
const bot = (choose) => (s) => {
  for (let tick = 0; tick < 1200 && !isOpen(s); tick++) {
    const [nearest] = s.world.registry.enemies.toSorted(
      (one, other) => one.distanceTo(s.hero) - other.distanceTo(s.hero),
    );
    const held = choose(tick, nearest.x < s.hero.x ? 'left' : 'right')
      .split(' ')
      .filter(Boolean);
    s.world.step([command('invulnerable', ...held)]);
  }
  return s;
};

const masher = (seed) => (room) => {
  const random = seeded(seed);
  const buttons = ['jump', 'fire', 'fire', 'down', 'up', 'swap', 'block', 'dodge', 'run'];
  let held = '';
  return bot((tick, way) => {
    if (tick % 5 === 0)
      held = [random() < 0.7 ? way : '', ...buttons.filter(() => random() < 0.25)].join(' ');
    return held;
  })(room);
};

/** Ways to play that use no echo, as rows for `test.each`. */
export const cheapAnswers = Object.entries({
  'running past': bot((tick) => `right run ${tick % 40 < 25 ? 'jump' : ''}`),
  shooting: bot((tick, way) => (tick % 14 === 0 ? `${way} fire` : '')),
  'shooting from close by': bot((tick, way) => `${way} ${tick % 14 === 0 ? 'fire' : ''}`),
  charging: bot((tick, way) => (tick % 50 < 48 ? 'fire' : way)),
  slashing: bot((tick, way) => `${way} ${tick === 0 ? 'swap' : ''} ${tick % 4 === 3 ? 'fire' : ''}`),
  diving: bot((tick, way) => `${way} ${tick % 30 < 18 ? 'jump' : ''} ${tick % 30 === 19 ? 'down fire' : ''}`),
  parrying: bot(
    (tick, way) =>
      `${way} ${tick === 0 ? 'swap' : ''} wide-parry ${tick % 36 < 24 ? 'block' : ''} ${tick % 36 === 28 ? 'fire' : ''}`,
  ),
  mashing: masher(1),
  'mashing again': masher(2),
});
