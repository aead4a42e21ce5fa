import { describe, expect, test } from 'vitest';
import { aheadTicks } from '#app/time-attack/leg-chart';
import { levelToContinue } from '#saves/campaign-progress';
import { versionOf } from '#saves/level-version';
import { bestTimesOn, cogsFoundIn } from '#saves/records';
import { courseLevels } from '#saves/time-attack/courses';
import { bestTimesOnCourse, isCourseOpen } from '#saves/time-attack/sheet';
import { readLiveSplits } from '#screens/time-attack/live-splits.tsx';
import { continueRun, startRun } from '#screens/time-attack/timed-run';
import { playDesk } from '#support/play-desk';
import { room, thing } from '#support/scene';

/** A dash to the exit, past a cog and a lamp, with spikes just behind the start. */
const dash = (id, seed = 1) => ({
  ...room({
    spawn: [88, 19],
    spikes: [[85, 19]],
    things: [thing('cog', [90, 19]), thing('checkpoint', [92, 19])],
  }),
  id,
  seed,
});
const course = { id: 'bosses', levels: courseLevels.bosses.map((id) => dash(id)) };
const rebuilt = (index) => ({
  ...course,
  levels: course.levels.with(index, dash(course.levels[index].id, 2)),
});

/** Launches the game on `files`. Nothing is done when it is dropped, which is a crash. */
function launch(files = {}, on = course) {
  const desk = playDesk(files);
  const { play, profile } = desk;
  const travel = ({ id }) =>
    desk.open(
      on.levels.find((level) => level.id === id),
      on,
    );
  const controls = { profile, course: on, screens: { send: (_, destination) => travel(destination) } };
  const game = {
    ...desk,
    get leg() {
      return play.leg;
    },
    get record() {
      return profile.progress.timeAttack.bosses;
    },
    start() {
      startRun(controls);
      return game;
    },
    resume() {
      continueRun(controls);
      return game;
    },
    /** Finishes a level for each wait, standing still that long first. */
    finish(...waits) {
      for (const wait of waits) {
        desk.press(...(wait > 0 ? [`${wait}`] : []), '70 right run');
        if (play.leg.onward) travel(play.leg.onward);
      }
      return game;
    },
  };
  return game;
}

const dashTicks = launch().start().finish(0).leg.ticks;
const column = ({ leg }, read) => leg.sheet.rows.map(read);

describe('a run', () => {
  test('goes from level to level with nobody speaking, and its time is the sum of theirs', () => {
    const game = launch().start().finish(10, 20, 30);
    expect([game.play.run.level.id, game.play.dialogue]).toEqual(['overflow-boss', undefined]);
    game.finish(40);
    expect(game.leg).toMatchObject({ finishesRun: true, ticks: 4 * dashTicks + 100 });
    expect(game.leg.outcome).toEqual({ isRecord: true, isOlder: false });
    expect(game.record).toMatchObject({ attempt: null, attempts: 1 });
  });

  test('is set against the best run, and keeps its best segments though it loses', () => {
    const game = launch().start().finish(10, 20, 30, 40).start().finish(5, 25, 60, 20);
    expect(column(game, ({ delta }) => delta)).toEqual([-5, 0, 30, 10]);
    expect(column(game, ({ own }) => own.isBest)).toEqual([true, false, false, true]);
    expect(game.leg.sheet.sumOfBest).toBe(4 * dashTicks + 5 + 20 + 30 + 20);
    expect(game.leg.outcome.isRecord).toBe(false);
    expect(bestTimesOnCourse(game.record, course)).toMatchObject([{ ticks: 4 * dashTicks + 100 }]);
  });

  test('that wins is still shown against the one that it beat, and a tie is no record', () => {
    const game = launch().start().finish(9, 9, 9, 9).start().finish(9, 9, 9, 2);
    expect([game.leg.outcome.isRecord, game.leg.sheet.rows[3].delta]).toEqual([true, -7]);
    expect(game.start().finish(9, 9, 9, 2).leg.outcome.isRecord).toBe(false);
  });

  test('shows the lead at the last exit, until the level in hand has eaten into it', () => {
    const game = launch().start().finish(120, 0, 0, 0).start().finish(0);
    const live = () => readLiveSplits(game.leg, []);
    expect(live()).toMatchObject({ place: '2/4', delta: '-2.0', last: { isBest: true } });
    game.press(`${dashTicks}`);
    expect(live().delta).toBe('-2.0');
    game.press('330');
    expect(live()).toMatchObject({ delta: '+3.5', last: undefined });
  });

  test('that is restarted or abandoned keeps its best segments, and sets no time', () => {
    const game = launch().start().finish(7).start();
    expect([game.leg.ticks, game.leg.sheet.rows[0].bestSegment]).toEqual([0, dashTicks + 7]);
    game.profile.record({ type: 'run', course: 'bosses', event: { type: 'abandon' } });
    expect(game.record).toMatchObject({ attempts: 2, attempt: null, bests: [] });
  });
});

describe('leaving', () => {
  test('keeps the exact time, the deaths and the lamp, and the run can still be a record', () => {
    const files = {};
    const first = launch(files).start().finish(0);
    first.press('90 left run', '60', '30 right run', '20');
    first.play.saveTally();
    const next = launch(files).resume();
    expect(first.leg.deaths).toBeGreaterThan(0);
    expect(next.leg).toMatchObject({ ticks: dashTicks + 200, deaths: first.leg.deaths });
    expect(next.play.run.isPastStart).toBe(true);
    expect(next.finish(0, 0, 0).leg.outcome.isRecord).toBe(true);
  });

  test('by a crash on any tick sheds no time and no death, and costs five seconds at most', () => {
    const files = {};
    const game = launch(files).start();
    const lost = [];
    for (let tick = 0; tick < 700; tick++) {
      if (tick === 50) game.play.saveTally();
      game.press(tick > 600 ? '1 left run' : '1');
      const { foothold } = JSON.parse(files['progress.json']).timeAttack.bosses.attempt;
      expect(foothold.deaths).toBe(game.leg.deaths);
      lost.push(foothold.ticks - game.leg.ticks);
    }
    expect(game.leg.deaths).toBeGreaterThan(0);
    expect(Math.min(...lost)).toBeGreaterThan(0);
    expect(Math.max(...lost)).toBeLessThanOrEqual(aheadTicks);
    expect(launch(files).resume().leg.ticks).toBe(700 + lost.at(-1));
  });

  test('for another tab leaves the first unable to turn the clock back', async () => {
    const files = {};
    const first = launch(files).start();
    first.press('10').play.saveTally();
    const second = launch(files).resume();
    second.press('100').play.saveTally();
    first.press('1').play.saveTally();
    await first.profile.sync();
    first.press('1');
    expect([first.leg.onward, first.told]).toEqual(['TimeAttack', [expect.stringContaining('another tab')]]);
    expect(launch(files).resume().leg.ticks).toBe(110);
  });
});

describe('honesty', () => {
  test('one assisted tick marks the run for good, and its time is kept apart', () => {
    const files = {};
    const first = launch(files).start().finish(50, 0, 0, 0).start();
    first.press('5').profile.adjust('assists', { speed: 0.5 });
    first.press('1');
    const next = launch(files).resume().finish(0, 0, 0, 0);
    expect(bestTimesOnCourse(next.record, course).map(({ category }) => category)).toEqual([
      'plain',
      'assisted',
    ]);
    expect(next.start().leg.sheet.sumOfBest).toBe(4 * dashTicks + 50);
  });

  test('the inspector makes it practice for good, which sets no time and no segment', () => {
    const files = {};
    const first = launch(files).start();
    first.press('5').play.run.maySetRecord = false;
    first.press('1');
    const next = launch(files).resume().finish(0, 0, 0, 0);
    expect(next.leg).toMatchObject({ marks: { isPractice: true }, outcome: { isRecord: false } });
    expect(next.record).toMatchObject({ bests: [], segments: [] });
  });

  test('a changed level makes the best run old, and costs only its own best segment', () => {
    const files = {};
    launch(files).start().finish(0, 0, 0, 0);
    const game = launch(files, rebuilt(1)).start();
    expect(bestTimesOnCourse(game.record, rebuilt(1))).toMatchObject([{ isOlder: true }]);
    expect(column(game, ({ rival }) => rival).filter(Boolean)).toEqual([]);
    expect(column(game, ({ bestSegment }) => bestSegment)).toEqual([
      dashTicks,
      undefined,
      dashTicks,
      dashTicks,
    ]);
  });

  test('a level that changes under a saved run starts afresh, with the clock running on', () => {
    const files = {};
    launch(files).start().press('30 right run').play.saveTally();
    const game = launch(files, rebuilt(0)).resume();
    expect([game.leg.ticks, game.play.run.isPastStart, game.told.length]).toEqual([30, false, 1]);
  });

  test('a run is old if a level behind it has changed', () => {
    const files = {};
    launch(files).start().finish(0);
    expect(launch(files, rebuilt(0)).resume().finish(0, 0, 0).leg.outcome.isOlder).toBe(true);
  });
});

describe('the campaign', () => {
  const [boss, second] = course.levels;
  const pass = (game, ids) => game.profile.record(...ids.map((level) => ({ type: 'finish', level })));

  test('is untouched by a run through levels that are still ahead', () => {
    const game = launch();
    const { timeAttack, ...before } = game.profile.progress;
    game.start().finish(0, 0, 0, 0);
    expect({ ...game.profile.progress, timeAttack }).toEqual({ ...before, timeAttack });
  });

  test('keeps its lamps and its place, and gains the cogs, the medals and the times of unbroken levels', () => {
    const game = launch();
    pass(game, [boss.id, second.id]);
    game.open(boss).press('30 right run');
    const { checkpoint } = game.profile.progress.levels[boss.id];
    expect(checkpoint.version).toBe(versionOf(boss));
    expect(game.start().play.run.isPastStart).toBe(false);
    game.finish(0).press('5').play.saveTally();
    const { progress } = game.resume().finish(0).profile;
    expect(progress.levels[boss.id]).toMatchObject({ checkpoint, medal: 'gold' });
    expect(levelToContinue(progress)).toBe('archive-1');
    expect(cogsFoundIn(progress, second)).toEqual([10]);
    expect([boss, second].map((level) => bestTimesOn(progress, level).length)).toEqual([1, 0]);
  });

  test('opens each run once all its levels are passed', () => {
    const game = launch();
    const open = () => ['bosses', 'campaign'].filter((id) => isCourseOpen(game.profile.progress, id));
    pass(game, courseLevels.campaign.slice(0, 19));
    expect(open()).toEqual([]);
    pass(game, ['overflow-boss']);
    expect(open()).toEqual(['bosses']);
    pass(game, courseLevels.campaign);
    expect(open()).toEqual(['bosses', 'campaign']);
  });
});
