import { describe, expect, it } from 'vitest';
import { echoesSpentBy } from '#game/replay/echoes-spent';
import { tuning } from '#game/tuning';
import { progressIn } from '#saves/progress';
import { fewestEchoesOn } from '#saves/records';
import { bit, command } from '#shared/command';
import { playDesk } from '#support/play-desk';
import { room, thing } from '#support/scene';
import { findingCogs, spending, winningAll } from '#support/won';

const trial = (options = {}) => ({ ...room(options), par: 1 });
const withExit = trial({ things: [thing('exit', [24, 19])] });
const pop = ['1 push', '5', '1 pop', '5'];

/** Plays ticks as the play screen does, with nothing pressed. */
function idle({ play }, ticks) {
  Object.assign(play.parts.input, { commands: () => [command()] });
  for (let tick = 0; tick < ticks; tick++) play.tick();
}

describe('echoes spent', () => {
  it('are pops, relayed pops and calls, and never a refusal or an echo left over', () => {
    const desk = playDesk().open(trial({ things: [thing('relay', [24, 16, 4, 4])] }));
    const count = (...lines) => desk.press(...lines).play.run.echoesSpent;
    expect([count('1 pop', '5'), count(...pop), count('1 push', '5', '1 call', '5')]).toEqual([0, 1, 2]);
    expect([count('1 push', '5', '1 push', '50 right'), count('1 pop', '1')]).toEqual([2, 3]);
    const { run } = desk.play;
    expect(run.world.heroes[0].x).toBeGreaterThan(24 * 16);
    expect(echoesSpentBy(run.level, run.toReplay())).toBe(3);
  });

  it('follow a run that is wound back', () => {
    const { play } = playDesk()
      .open(trial())
      .press(...pop, ...pop);
    play.run.timeline.seek(12, { jumpInTime() {}, afterStep() {} });
    expect(play.run.echoesSpent).toBe(1);
  });

  it('are saved at the exit, if they are the fewest', () => {
    const desk = playDesk();
    const finish = (...lines) => {
      const { progress } = desk.open(withExit).press(...lines, '90 right').profile;
      return [fewestEchoesOn(progress, withExit), progressIn(progress, 'room').madePar];
    };
    expect(finish(...pop, ...pop)).toEqual([2, false]);
    expect(finish(...pop)).toEqual([1, true]);
    expect(finish(...pop, ...pop, ...pop)).toEqual([1, true]);
  });
});

describe('a level with a par', () => {
  it('starts its clock, its count and its replay afresh at a retry', () => {
    const { play } = playDesk()
      .open(trial())
      .press(...pop, '20 right');
    play.askForRestart();
    expect([play.run.ticks, play.run.echoesSpent, play.run.toReplay().spans, play.isRetry]).toEqual([
      0,
      0,
      [],
      true,
    ]);
    expect(play.run.maySetRecord).toBe(true);
  });

  it('does so after a death too', () => {
    const desk = playDesk()
      .open(trial({ empty: [[22, 20, 6, 10]] }))
      .press(...pop, '40 right');
    const first = desk.play.run;
    idle(desk, 60 + tuning.deathTicks);
    const { run } = desk.play;
    expect([first.deaths, run.deaths, run.echoesSpent]).toEqual([1, 0, 0]);
    expect(run.ticks).toBeLessThan(60);
  });

  it('is retried like any other once a checkpoint is lit, and the count goes on', () => {
    const desk = playDesk()
      .open(trial({ things: [thing('checkpoint', [22, 19])] }))
      .press(...pop, '40 right');
    const { run } = desk.play;
    desk.play.askForRestart();
    idle(desk, 2);
    expect([desk.play.run === run, run.retriesAtOnce, run.echoesSpent]).toEqual([true, false, 1]);
    expect(run.toReplay().spans.some(({ commands }) => commands[0].held & bit.restart)).toBe(true);
  });
});

it('Retry takes a tap in a map for two, and a hold in an ordinary one', () => {
  const retries = (level) => playDesk().open(level).play.run.retriesAtOnce;
  expect([{ ...room(), players: 2 }, room()].map(retries)).toEqual([true, false]);
});

describe('the player is told', () => {
  const withCog = { ...room({ things: [thing('cog', [22, 19])] }), id: 'return-4' };
  const toldAfter = (changes, level, ...lines) => {
    const desk = playDesk();
    desk.profile.record(...changes);
    return desk.open(level).press(...lines).told;
  };

  it('of the cog that opens a set, and of no other', () => {
    expect(toldAfter(findingCogs(6), withCog, '40 right')).toEqual([
      '7 cogs found. Five trials have opened in the tower.',
    ]);
    expect(toldAfter(findingCogs(7), withCog, '40 right')).toEqual([]);
  });

  it('when the last thing is won, and not again', () => {
    const last = { ...withExit, id: 'trial-40' };
    const others = winningAll.filter(({ type, level }) => type !== 'echoes' || level !== last.id);
    expect(toldAfter(others, last, '90 right')).toEqual([expect.stringContaining('You have won everything')]);
    expect(toldAfter([...others, spending(last.id, 1, 1)], last, '90 right')).toEqual([]);
  });
});
