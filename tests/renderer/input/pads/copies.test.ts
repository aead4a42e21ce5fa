import { describe, expect, test } from 'vitest';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

describe.each([
  ['in the same frame', 0, false],
  ['a frame late', 1, false],
  ['two frames early', 2, true],
])('one pad shown twice, with its copy reporting %s', (_, lag, copyFirst) => {
  async function doubled(desk = new Desk(), index = 0) {
    const views = [await desk.plug(index, padIds.playstation), await desk.plug(index + 1)];
    if (copyFirst) views.reverse();
    return { desk, views, tap: (button) => desk.tapOnAll(views, button, lag) };
  }

  test('pauses when Start is tapped after a start on the keyboard and a walk with the D-pad', async () => {
    const { desk, tap } = await doubled();
    desk.tapKey('Space');
    await desk.frames(2);
    await tap('dpadRight');
    expect(await tap('start')).toEqual(['pause']);
  });

  test('pauses even if Start is its first press after a walk at half tilt', async () => {
    const { desk, views, tap } = await doubled();
    for (const { axes } of views) axes[0] = 0.5;
    await desk.frames(5);
    expect(await tap('start')).toEqual(['pause']);
  });

  test('moves a menu one item a press, from the first', async () => {
    const { desk, tap } = await doubled();
    desk.mode = 'menu';
    expect([await tap('dpadDown'), await tap('dpadDown'), await tap('south')]).toEqual([
      ['down'],
      ['down'],
      ['confirm'],
    ]);
  });

  test('moves a menu one item for a push of the stick', async () => {
    const { desk, views } = await doubled();
    desk.mode = 'menu';
    const sticks = views.map(({ axes }) => ({ hold: (_, value) => void axes.splice(1, 1, value) }));
    expect(await desk.tapOnAll(sticks, 0, lag)).toEqual(['down']);
  });

  test('is still one pad after a press that only one of the two reported', async () => {
    const { desk, views, tap } = await doubled();
    await views[0].tap('west');
    expect(await tap('start')).toEqual(['pause']);
    desk.mode = 'menu';
    expect(await tap('south')).toEqual(['confirm']);
  });

  test("as player two's, never moves player one, even after a replug", async () => {
    const desk = new Desk();
    await (await desk.plug(0)).tap('south');
    expect(await (await doubled(desk, 1)).tap('start')).toEqual(['joined']);
    await desk.unplug(1);
    await desk.unplug(2);
    const { views } = await doubled(desk, 1);
    desk.tick();
    const held: string[] = [];
    for (const view of views) {
      view.hold('south');
      for (let frame = 0; frame < lag; frame++) held.push(await desk.play());
    }
    for (let frame = 0; frame < 8; frame++) held.push(await desk.play());
    expect(held.filter((tick) => tick !== '|')).toSatisfy((ticks) => ticks.length > 0);
    expect(new Set([...held, '|'])).toEqual(new Set(['|', '|jump']));
  });
});

test('a raw pad that Steam shows again as a standard one is not offered the set-up, and acts once', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  const raw = await desk.plug(0, padIds.raw);
  const copy = await desk.plug(1);
  const rawSouth = { hold: (_, value) => raw.hold(1, value) };
  expect([...raw.arrival, ...(await desk.tapOnAll([rawSouth, copy], 'south'))]).toEqual(['confirm']);
});

test('a pad taken for a copy, because of one press at the same moment, joins with its next', async () => {
  const desk = new Desk();
  const one = await desk.plug(0);
  const two = await desk.plug(1);
  await desk.tapOnAll([one, two], 'south');
  expect(desk.input.pad(1)).toBeUndefined();
  expect(await two.tap('start')).toEqual(['joined']);
});

test("a friend's Start joins though player one presses something else at that moment", async () => {
  const desk = new Desk();
  const one = await desk.plug(0);
  await one.tap('west');
  const two = await desk.plug(1);
  one.hold('south');
  expect(await two.tap('start')).toEqual(['joined']);
});
