/** A small room crowded with everything that the verbs touch, and random input for it. It runs in a page too. */
import { enemyKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { bit } from '#shared/command';
import { masher, seeded } from './masher';
import { room, thing } from './scene';
import { worldHash } from './world-hash';

export function playground(seed: number) {
  const enemies = [0, 5].map((step) => enemyKinds[(seed + step) % enemyKinds.length].type);
  return room({
    solid: [
      [8, 0, 1, 20],
      [42, 0, 1, 20],
      [12, 19, 2, 1],
    ],
    oneWay: [[24, 15, 4]],
    water: [[34, 20, 6, 4]],
    spikes: [[9, 19]],
    empty: [[17, 20, 2, 2]],
    things: [
      thing('scope', [14, 10, 13, 12]),
      thing('scope', [24, 12, 6, 8]),
      thing('relay', [30, 8, 5, 12]),
      thing('crate', [22, 18, 2, 2]),
      thing('crate', [22, 17, 1, 1]),
      thing('crate', [32, 18, 2, 2]),
      thing('cracked', [17, 20, 2, 1]),
      thing('crumble', [19, 16, 2, 0.5]),
      thing('key', [19, 19]),
      thing('door', [15, 17, 1, 3]),
      thing('switch', [25, 19], { style: 'plate', channel: 'a' }),
      thing('switch', [16, 19], { channel: 'b', seconds: 2 }),
      thing('door', [28, 17, 1, 3], { channels: ['a'], inverted: true }),
      thing('platform', [29, 19.5, 3, 0.5], { travel: { x: 0, y: -80 }, channel: 'b' }),
      thing('platform', [35, 19, 3, 0.5], { radius: 24 }),
      thing('spring', [27, 19]),
      thing('current', [34, 20, 6, 4], { flow: { x: -50, y: -20 } }),
      thing('crusher', [40, 14, 2, 2], { travel: { x: 0, y: 64 } }),
      thing('laser', [10, 18, 4, 1], { seconds: 1 }),
      thing('nullfield', [40, 16, 2, 4], { channel: 'b' }),
      thing('checkpoint', [21, 19]),
      thing(enemies[0], [26, 14], { channel: 'c' }),
      thing(enemies[1], [12, 18]),
    ],
  });
}

/** Player two comes and goes, and now and then player one goes back to the lamp. */
export function randomInput(seed: number, ticks: number) {
  const random = seeded(seed);
  const [first, second] = [masher(random), masher(random)];
  return Array.from({ length: ticks }, (_, tick) => {
    const command = first();
    if (random() < 0.0005) command.held |= bit.restart;
    return (tick + seed * 97) % 900 > 450 ? [command, second()] : [command];
  });
}

/** The hash of the whole world after a bout of random input. */
export function playBout(seed: number) {
  const world = new World(playground(seed));
  for (const commands of randomInput(seed, 2000)) world.step(commands);
  return worldHash(world);
}
