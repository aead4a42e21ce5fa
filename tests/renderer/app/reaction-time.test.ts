import { expect, test } from 'vitest';
import { ReactionTime } from '#app/reaction-time';
import { playDesk } from '#support/play-desk';
import { room } from '#support/scene';

test.each(['echoPop', 'echoRelay', 'echoCall'])(
  '%s slows time, which is back to full in about a second',
  (type) => {
    const time = new ReactionTime();
    time.watch([{ type: 'echoPush' }]);
    expect(time.speed).toBe(1);
    time.watch([{ type }]);
    expect(time.speed).toBeCloseTo(0.3);
    let seconds = 0;
    for (; time.speed < 1; time.watch([])) seconds += 1 / 60 / time.speed;
    expect(seconds).toBeCloseTo(1.1, 1);
  },
);

test('time starts slowly after the safety net has put a hero back, but not after a retry', () => {
  const desk = playDesk().open(room({ spikes: [[24, 19, 3]] }));
  const { play, profile } = desk;
  profile.adjust('assists', { safeFloor: true });
  desk.press('1 restart safe-floor', '2 safe-floor');
  expect(play.speed).toBe(1);
  const [hero] = play.run.world.heroes;
  for (const isAlive of [true, false])
    for (let tick = 0; tick < 300 && hero.alive === isAlive; tick++) desk.press('1 right safe-floor');
  expect(play.speed).toBeLessThan(0.4);
  expect(desk.press('30 safe-floor').play.speed).toBe(1);
});
