import { bossAtWar } from '#game/enemies/bosses/boss';
import type { Hero } from '#game/hero/hero';
import type { Onlooker } from '#game/timeline/timeline';
import type { Point } from '#level/level';
import { Teacher } from '#screens/hud/teacher';
import { campaignOrder } from '#shared/campaign';
import { bit, type Command } from '#shared/command';
import { progressIn } from '#shared/progress';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { App } from './app';
import { Race } from './ghost/race';
import { cogsOf, withCheckpoint, withCogs, withFinish } from './records';
import { Run } from './run';

/** The play screen: it feeds the run its commands, and hands what happens to the view, sound and saves. */
export class Play implements Onlooker {
  run: Run | undefined;
  teacher = new Teacher();
  private race: Race | undefined;
  /** What the pause menu has asked for, as bits for the next tick's command. */
  private requests = 0;

  constructor(private readonly app: App) {}

  get finished(): boolean {
    return !this.isReplay && (this.run?.world.finished ?? false);
  }

  get isReplay(): boolean {
    return this.run?.replay !== undefined;
  }

  get replayIsOver(): boolean {
    return this.isReplay && (this.run?.timeline.atEnd ?? false);
  }

  start(): void {
    const { journey, view, page, host, inspector, profile } = this.app;
    if (!journey.loaded || !('level' in journey.loaded)) return;
    const { level } = journey.loaded;
    this.run = new Run(level, journey.request?.resume, journey.request?.replay);
    const { bestTicks } = progressIn(profile.progress, level.id);
    this.race = this.isReplay ? undefined : new Race(host, level, bestTicks);
    this.teacher = new Teacher();
    this.requests = 0;
    view.show(this.run.world);
    page.show(level.zone);
    inspector.attach(this.run);
  }

  tick(): void {
    const { run } = this;
    if (!run) return;
    if (this.app.inspector.transport.speed !== 1) run.maySetRecord = false;
    if (run.replay) {
      run.timeline.forward();
      this.present(run);
    } else this.advance(run, this.commands());
  }

  /** Plays a new tick of a run, and saves what it achieves. */
  advance(run: Run, commands: readonly Command[]): void {
    const { world } = run;
    const { savePoint, finished } = world;
    run.timeline.step(commands);
    this.present(run);
    if (run.maySetRecord && !finished) this.race?.follow(this.app.view.poseOf(world.heroes[0] as Hero));
    if (world.savePoint !== savePoint) this.saveCheckpoint(run);
    if (world.finished && !finished) this.saveFinish(run);
  }

  stop(): void {
    const { view, page, inspector } = this.app;
    this.run = this.race = view.ghost = undefined;
    page.show(undefined);
    inspector.detach();
  }

  /** Keeps the picture up with the world, without a sound: the inspector winds through ticks this way. */
  afterStep(): void {
    this.placeGhost();
    this.app.view.afterStep();
  }

  jumpInTime(): void {
    this.teacher = new Teacher();
    this.placeGhost();
    this.app.view.jumpInTime();
  }

  askForRestart(): void {
    this.requests |= bit.restart;
  }

  /** For each of the level's cogs, whether it was found in this run or an earlier one. */
  cogsFound(): boolean[] {
    if (!this.run) return [];
    const { level } = this.run;
    const { cogs } = progressIn(this.app.profile.progress, level.id);
    return cogsOf(level).map((cog) => cogs.includes(cog));
  }

  heroInPicture(player: number): Point | undefined {
    const hero = this.run?.world.heroes[player];
    return hero && this.app.view.toPicture(hero.x, hero.middleY);
  }

  private commands(): Command[] {
    const { wideParry, invulnerable } = this.app.profile.settings.assists;
    const asked = this.requests | (wideParry ? bit['wide-parry'] : 0) | (invulnerable ? bit.invulnerable : 0);
    this.requests = 0;
    return this.app.input
      .commands((player) => this.heroInPicture(player), this.run?.world.heroes ?? [])
      .map(({ held, aim }) => ({ held: held | asked, aim }));
  }

  private present({ world, level }: Run): void {
    const { view, sound, input } = this.app;
    this.afterStep();
    this.teacher.watch(world);
    input.rumble(world.events, (id) => world.heroes.find((hero) => hero.id === id)?.player);
    sound.hear(world.events, view.toWorld(pictureWidth / 2, pictureHeight / 2));
    sound.setMusic(bossAtWar(world) ? 'boss' : level.zone);
    sound.setCombat(world.inCombat);
    sound.setMuffle(world.party.leader.inWater ? 'water' : 'none');
  }

  private placeGhost(): void {
    const { view, profile } = this.app;
    view.ghost = profile.settings.hud.ghost ? this.race?.ghostAt(this.run?.ticks ?? 0) : undefined;
  }

  private saveCheckpoint(run: Run): void {
    const resume = run.toResume();
    this.app.profile.advance((progress) =>
      withCheckpoint(withCogs(progress, resume.level, resume.foothold.cogs), campaignOrder, resume),
    );
  }

  private saveFinish({ level, ticks, maySetRecord }: Run): void {
    if (maySetRecord) void this.race?.finish(ticks);
    this.app.profile.advance((progress) => withFinish(progress, level.id, maySetRecord ? ticks : null));
  }
}
