import type { Sound } from '#audio/sound';
import { activeBoss } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import { Run } from '#game/timeline/run';
import type { TimelineListener } from '#game/timeline/timeline';
import type { Host } from '#host/host';
import type { Profile } from '#host/profile';
import type { Input } from '#input/input';
import { checkpointOn, cogsFoundIn } from '#saves/records';
import { Teacher } from '#screens/hud/teacher';
import type { Journey } from '#screens/journey';
import type { RunResult } from '#screens/play/run-result';
import type { TestRun } from '#screens/test-run';
import { formatTime } from '#screens/wording';
import { bit, type Command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';
import { ghostToRace, Race } from './ghost/race';
import type { Page } from './page';
import { categoryOf, RunSaver } from './run-saver';

interface PlayParts {
  readonly host: Pick<Host, 'loadGhost' | 'saveGhost' | 'log'>;
  readonly journey: Pick<Journey, 'request' | 'loaded'>;
  readonly profile: Profile;
  readonly input: Input;
  readonly view: View;
  readonly sound: Sound;
  readonly page: Pick<Page, 'show'>;
  readonly tell: (text: string) => void;
  /** Told of each run as it starts, and of none when it stops. */
  readonly onRun: (run: Run | undefined) => void;
}

/** The play screen: it feeds the run its commands, and hands what happens to the view, sound and saves. */
export class Play implements TimelineListener {
  run: Run | undefined;
  teacher = new Teacher();
  private test: TestRun | undefined;
  private race: Race | undefined;
  private saver: RunSaver | undefined;
  /** What the pause menu has asked for, as bits for the next tick's command. */
  private requests = 0;
  private calledLastTick: readonly Hero[] = [];

  constructor(private readonly parts: PlayParts) {}

  get finished(): boolean {
    return !this.isReplay && (this.run?.world.finished ?? false);
  }

  get result(): RunResult | undefined {
    return this.saver?.result;
  }

  get isReplay(): boolean {
    return this.run?.replay !== undefined;
  }

  get replayIsOver(): boolean {
    return this.isReplay && (this.run?.timeline.atEnd ?? false);
  }

  /** However a level is reached, it opens at its saved checkpoint if it has one. */
  start(): void {
    const { journey, view, page, host, profile, input, onRun } = this.parts;
    if (!journey.loaded || !('level' in journey.loaded)) return;
    const { level } = journey.loaded;
    const { progress, settings } = profile;
    const replay = journey.request?.replay;
    const run = new Run(level, replay ? undefined : checkpointOn(progress, level), replay);
    this.run = run;
    if (!replay) {
      const race = new Race(host, level, ghostToRace(progress, level, categoryOf(settings.assists)));
      this.race = race;
      if (journey.loaded.authorsRun) void this.raceAuthor(race, journey.loaded.authorsRun);
      this.saver = new RunSaver(run, profile, (name) => void race.saveAs(name));
    }
    this.teacher = new Teacher();
    this.requests = 0;
    input.releaseToggles();
    view.show(run.world, replay ? [] : cogsFoundIn(progress, level));
    page.show(level.zone);
    onRun(run);
  }

  /** With no saver and no race, the run leaves no trace. The inspector is not offered it. */
  startTest(test: TestRun): void {
    const { view, input } = this.parts;
    this.test = test;
    this.run = new Run(test.level, undefined, test.replay);
    this.teacher = new Teacher();
    this.requests = 0;
    input.releaseToggles();
    view.show(this.run.world, [], test.scenery);
  }

  tick(): void {
    const { run } = this;
    if (!run) return;
    if (run.replay) {
      if (run.timeline.atEnd && !run.world.finished) return;
      run.timeline.forward();
      this.present(run);
    } else this.advance(run, this.commands(run));
    this.test?.afterTick(run);
  }

  /** Plays a new tick of a run, and saves what it achieves. */
  advance(run: Run, commands: readonly Command[]): void {
    const { world } = run;
    const { finished } = world;
    this.saver?.beforeTick();
    run.timeline.step(commands);
    try {
      this.present(run);
      if (run.maySetRecord && !finished) this.race?.follow(this.parts.view.poseOf(world.heroes[0] as Hero));
    } finally {
      // A fault in the picture or the sound must not cost a checkpoint.
      this.saver?.afterTick();
    }
  }

  saveTally(): void {
    this.saver?.saveTally();
  }

  stop(): void {
    const { view, page, onRun } = this.parts;
    this.race?.end();
    this.run = this.test = this.race = this.saver = view.ghost = undefined;
    page.show(undefined);
    onRun(undefined);
  }

  /** Keeps the picture up with the world, without a sound: the inspector winds through ticks this way. */
  afterStep(): void {
    this.placeGhost();
    this.parts.view.afterStep();
  }

  jumpInTime(): void {
    this.teacher = new Teacher();
    this.placeGhost();
    this.parts.view.jumpInTime();
  }

  askForRestart(): void {
    this.requests |= bit.restart;
    this.parts.input.releaseToggles();
  }

  private async raceAuthor(race: Race, run: string): Promise<void> {
    const ticks = await race.challenge(run);
    if (ticks) this.parts.tell(`The author finished this level in ${formatTime(ticks)}.`);
  }

  private commands({ world: { heroes } }: Run): Command[] {
    const { profile, input, view } = this.parts;
    const { wideParry, invulnerable } = profile.settings.assists;
    const asked = this.requests | (wideParry ? bit['wide-parry'] : 0) | (invulnerable ? bit.invulnerable : 0);
    this.requests = 0;
    return input
      .commands((player) => {
        const hero = heroes[player];
        return hero && view.toPicture(hero.x, hero.middleY);
      }, heroes)
      .map(({ held, aim }) => ({ held: held | asked, aim }));
  }

  private present({ world, level }: Run): void {
    const { view, sound, input } = this.parts;
    this.afterStep();
    this.teacher.watch(world);
    // An echo that has just ended is out of the world already.
    const bodies = [...world.heroes, ...world.registry.called, ...this.calledLastTick];
    input.rumble(world.events, (id) => bodies.find((body) => body.id === id)?.player);
    this.calledLastTick = [...world.registry.called];
    sound.hear(world.events, view.toWorld(pictureWidth / 2, pictureHeight / 2));
    sound.setMusic(activeBoss(world) ? 'boss' : level.zone);
    sound.setCombat(world.inCombat);
    sound.setMuffle(world.party.leader.inWater ? 'water' : 'none');
  }

  private placeGhost(): void {
    const { view, profile } = this.parts;
    view.ghost = profile.settings.hud.ghost ? this.race?.ghostAt(this.run?.ticks ?? 0) : undefined;
  }
}
