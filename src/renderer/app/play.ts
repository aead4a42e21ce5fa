import type { Sound } from '#audio/sound';
import type { Hero } from '#game/hero/hero';
import { Run } from '#game/timeline/run';
import type { TimelineListener } from '#game/timeline/timeline';
import type { Host } from '#host/host';
import type { Profile } from '#host/profile';
import type { Input } from '#input/input';
import { isForTwo, type Level } from '#level/level';
import { customPrefix } from '#level/level-id';
import { heldFor } from '#saves/assists';
import { hubStart } from '#saves/hub-start';
import { type Progress, progressIn } from '#saves/progress';
import { checkpointOn, cogsFoundIn } from '#saves/records';
import type { Course } from '#saves/time-attack/courses';
import { entranceAt, trophyAt } from '#screens/hub/entrances';
import type { SoundCaptions } from '#screens/hud/sound-captions';
import { Teacher } from '#screens/hud/teacher';
import { UpTaps } from '#screens/hud/up-taps';
import type { Destination, Journey } from '#screens/journey';
import type { RunResult } from '#screens/play/run-result';
import { Dialogue } from '#screens/speech/dialogue';
import type { TestRun } from '#screens/test-run';
import { formatTime } from '#screens/wording';
import { bit, type Command } from '#shared/command';
import type { View } from '#view/view';
import { t } from '#words';
import { Feedback } from './feedback';
import { GameSpeed } from './game-speed';
import type { Race } from './ghost/race';
import { Rivals } from './ghost/rivals';
import type { Library } from './library';
import type { Page } from './page';
import { rewardBetween } from './rewards';
import { RunSaver } from './run-saver';
import { Leg } from './time-attack/leg';

interface PlayParts {
  readonly host: Pick<Host, 'loadGhost' | 'saveGhost' | 'log'>;
  readonly journey: Pick<Journey, 'request' | 'loaded' | 'lastPlayed'>;
  readonly library: Pick<Library, 'route'>;
  readonly profile: Profile;
  readonly input: Input;
  readonly view: View;
  readonly sound: Sound;
  readonly page: Pick<Page, 'show'>;
  readonly tell: (text: string, topic?: string) => void;
  /** Told of each run as it starts, and of none when it stops. */
  readonly onRun: (run: Run | undefined) => void;
}

/** The play screen: it feeds the run its commands, and hands what happens to the view, sound and saves. */
export class Play implements TimelineListener {
  run: Run | undefined;
  teacher = new Teacher();
  dialogue: Dialogue | undefined;
  /** Whether the run is a retry, which took the place of another with no curtain. */
  isRetry = false;
  /** The speeches that have been given since the game was opened, which no retry repeats. */
  readonly heard = new Set<string>();
  /** In a time attack: the level in hand. */
  leg: Leg | undefined;
  rivals: Rivals | undefined;
  private upTaps = new UpTaps();
  private gameSpeed = new GameSpeed();
  private test: TestRun | undefined;
  private saver: RunSaver | undefined;
  /** What the pause menu has asked for, as bits for the next tick's command. */
  private requests = 0;
  private feedback: Feedback;
  /** Beyond the door of a hub that a player has just gone in at, or its wheel. */
  private chosen: Destination | undefined;

  constructor(private readonly parts: PlayParts) {
    this.feedback = new Feedback(parts);
  }

  /** Where the run leads with no menu on the way, once it does: from a hub, or from a level of a time attack. */
  get onward(): Destination | undefined {
    return this.chosen ?? this.leg?.onward;
  }

  get soundCaptions(): SoundCaptions {
    return this.feedback.captions;
  }

  get finished(): boolean {
    return !this.isReplay && (this.run?.world.finished ?? false);
  }

  get result(): RunResult | undefined {
    return this.saver?.result;
  }

  /** How fast time passes, by the player's assists. */
  get speed(): number {
    return this.gameSpeed.withAssists(this.parts.profile.settings.assists);
  }

  get isReplay(): boolean {
    return this.run?.replay !== undefined;
  }

  /** Whether a map for two is being played by one. */
  get lacksPartner(): boolean {
    const { run, isReplay, parts } = this;
    return run !== undefined && isForTwo(run.level) && !isReplay && parts.input.seating.second === null;
  }

  get replayIsOver(): boolean {
    return this.isReplay && (this.run?.timeline.atEnd ?? false);
  }

  /** However a level is reached, it opens at its saved checkpoint if it has one. */
  start(): void {
    const { journey, view, page, profile, onRun } = this.parts;
    if (!journey.loaded || !('level' in journey.loaded)) return;
    const { level, authorsRun } = journey.loaded;
    const { replay, course } = journey.request ?? {};
    const run = replay ? new Run(level, undefined, replay) : this.openToPlay(level, course, authorsRun);
    this.begin(run, replay ? new Set() : this.heard);
    // Nobody speaks in a time attack, so the campaign still has every line to give.
    if (course) this.dialogue = undefined;
    view.show(run.world, replay ? [] : cogsFoundIn(profile.progress, level));
    page.show(level.zone);
    onRun(run);
  }

  /** A hub has no saver and no race either: it only shows what the levels have saved. */
  startHub(): void {
    const { journey, view, page, profile, onRun } = this.parts;
    if (!journey.loaded || !('level' in journey.loaded)) return;
    const { level } = journey.loaded;
    const arrival = { from: journey.lastPlayed, opensAll: profile.settings.assists.levelSkip };
    const run = new Run(level, {
      savePoint: hubStart(level, profile.progress, arrival),
      ticks: 0,
      deaths: 0,
    });
    this.begin(run, this.heard);
    view.show(run.world);
    page.show(level.zone);
    onRun(run);
  }

  /** With no saver and no race, the run leaves no trace. The inspector is not offered it. */
  startTest(test: TestRun): void {
    const run = new Run(test.level, undefined, test.replay);
    this.test = test;
    this.begin(run, new Set());
    this.parts.view.show(run.world, [], test.scenery);
    if (this.lacksPartner)
      this.parts.tell(t('This map is for two. Hold Enter to share the keyboard, or Start on a gamepad.'));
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
    // A death has just taken the level back to its start.
    if (run.world.clock === 0 && run.deaths > 0 && this.saver && run.retriesAtOnce) this.startAfresh();
  }

  /** Plays a new tick of a run, and saves what it achieves. */
  advance(run: Run, commands: readonly Command[]): void {
    const { world } = run;
    const { finished } = world;
    const { progress } = this.parts.profile;
    const saver = this.leg ?? this.saver;
    saver?.beforeTick();
    run.timeline.step(commands);
    try {
      this.present(run);
      if (run.maySetRecord && !finished)
        this.rivals?.race.follow(this.parts.view.poseOf(world.heroes[0] as Hero));
    } finally {
      // A fault in the picture or the sound must not cost a checkpoint.
      saver?.afterTick();
    }
    if (this.parts.profile.progress !== progress) this.announceReward(progress);
  }

  saveTally(): void {
    (this.leg ?? this.saver)?.saveTally();
  }

  stop(): void {
    const { view, page, onRun } = this.parts;
    this.rivals?.end();
    this.isRetry = false;
    this.run = this.dialogue = this.chosen = undefined;
    this.test = this.rivals = this.leg = this.saver = view.ghost = undefined;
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
    this.feedback = new Feedback(this.parts);
    this.placeGhost();
    this.parts.view.jumpInTime();
  }

  askForRestart(): void {
    if (this.saver && this.run?.retriesAtOnce) {
      this.startAfresh();
      this.parts.sound.playMenu('back');
    } else this.requests |= bit.restart;
    this.parts.input.releaseToggles();
  }

  /** Makes a run, its ghosts and what saves it. */
  private openToPlay(level: Level, course: Course | undefined, authorsRun: string | undefined): Run {
    const { profile, tell } = this.parts;
    this.rivals = new Rivals(this.parts, level, authorsRun);
    const { race } = this.rivals;
    const saveGhost = (name: string): void => void race.saveAs(name);
    if (course) {
      this.leg = new Leg({ profile, saveGhost, tell }, course, level);
      return this.leg.run;
    }
    this.dropOutdatedCheckpoint(level);
    if (authorsRun) void this.raceAuthor(race, authorsRun);
    const run = new Run(level, checkpointOn(profile.progress, level));
    this.saver = new RunSaver(run, profile, saveGhost);
    return run;
  }

  /** A new run, so that its time, its ghost and its replay hold nothing of the last attempt. */
  private startAfresh(): void {
    this.stop();
    this.isRetry = true;
    this.start();
  }

  private announceReward(before: Progress): void {
    const { profile, sound, tell } = this.parts;
    const reward = rewardBetween(before, profile.progress);
    if (reward === undefined) return;
    sound.playMenu('reward');
    tell(reward);
  }

  private begin(run: Run, heard: Set<string>): void {
    const { input, sound } = this.parts;
    this.run = run;
    this.teacher = new Teacher();
    this.feedback = new Feedback(this.parts);
    this.dialogue = new Dialogue(run.world, (speaker) => sound.speak(speaker), heard);
    this.upTaps = new UpTaps();
    this.gameSpeed = new GameSpeed();
    this.requests = 0;
    input.releaseToggles();
  }

  /**
   * A checkpoint from before one of the game's levels was rebuilt has no place in it now, so the run starts at
   * the spawn, with the moves that the level gives. A player's own map keeps its checkpoint, in case an edit is undone.
   */
  private dropOutdatedCheckpoint(level: Level): void {
    const { profile, tell } = this.parts;
    const isOutdated =
      progressIn(profile.progress, level.id).checkpoint && !checkpointOn(profile.progress, level);
    if (!isOutdated || level.id.startsWith(customPrefix)) return;
    profile.record({ type: 'restart', level: level.id });
    tell(
      t(
        'This level has been rebuilt since your checkpoint, so you start it afresh. You keep your cogs and times.',
      ),
    );
  }

  private answerTap(hero: Hero): void {
    const { sound } = this.parts;
    const entrance = entranceAt(hero.world, [hero]);
    if (!entrance && trophyAt(hero.world, [hero])?.isWound) this.chosen = 'Finale';
    else if (!entrance) this.dialogue?.tap(hero);
    else if (entrance.standing().isOpen) {
      sound.playMenu('confirm');
      this.chosen = { id: entrance.spec.level };
    } else sound.playMenu('refuse');
  }

  private async raceAuthor(race: Race, run: string): Promise<void> {
    const ticks = await race.challenge(run);
    if (ticks && !this.isRetry)
      this.parts.tell(t('The author finished this level in {time}.', { time: formatTime(ticks) }));
  }

  private commands({ world: { heroes } }: Run): Command[] {
    const { profile, input, view } = this.parts;
    const asked = this.requests | heldFor(profile.settings.assists);
    this.requests = 0;
    return input
      .commands((player) => {
        const hero = heroes[player];
        return hero && view.toPicture(hero.x, hero.middleY);
      }, heroes)
      .map(({ held, aim }) => ({ held: held | asked, aim }));
  }

  private present({ world }: Run): void {
    this.afterStep();
    this.teacher.watch(world);
    const tapped = this.upTaps.heroWhoTapped(world.heroes);
    if (tapped) this.answerTap(tapped);
    this.dialogue?.tick(this.parts.profile.settings.comfort.speechWaits);
    this.gameSpeed.watch(world);
    this.feedback.afterTick(world);
  }

  private placeGhost(): void {
    this.parts.view.ghost = this.rivals?.ghostAt(this.run?.ticks ?? 0);
  }
}
