import { expect, it } from 'vitest';
import { Presence } from '#app/presence';
import { Switches } from '#input/switches';

const minute = 60 * 60;

function sitDown(family: string, isInLevel = false) {
  const told = [];
  const presence = new Presence({ setPlaying: async (playing) => void told.push(playing) });
  const deliberate = new Switches();
  const wait = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      deliberate.latch();
      presence.watch([{ family, deliberate }], isInLevel);
      presence.tick();
    }
  };
  const press = (control: string) => {
    deliberate.set(control, true);
    wait(1);
  };
  return { told, presence, wait, press };
}

it('a pad in a menu keeps the display awake until five minutes after its last press, though that is held', () => {
  const { told, wait, press } = sitDown('xbox');
  wait(minute);
  expect(told).toEqual([]);
  press('south');
  wait(4 * minute);
  press('dpadDown');
  wait(4 * minute);
  expect(told).toEqual([true]);
  wait(2 * minute);
  expect(told).toEqual([true, false]);
  press('east');
  expect(told).toEqual([true, false, true]);
});

it.each([
  [false, []],
  [true, [true]],
])('a key counts only in a level: %s', (isInLevel, expected) => {
  const { told, press } = sitDown('keyboard', isInLevel);
  press('KeyD');
  expect(told).toEqual(expected);
});

it('lets go at once when the player leaves the window', () => {
  const { told, presence, wait } = sitDown('xbox');
  presence.renew();
  presence.end();
  wait(1);
  expect(told).toEqual([true, false]);
});
