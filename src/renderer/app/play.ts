import { bit, type Command } from '../../shared/command';
import type { Point } from '../../shared/level/level';
import { progressIn } from '../../shared/progress';
import { pictureHeight, pictureWidth } from '../../shared/units';
import { bossAtWar } from '../game/enemies/bosses/boss';
import { Teacher } from '../screens/hud/teacher';
import type { App } from './app';
import { cogsOf, withCogs, withFinish } from './records';
import { Run } from './run';

/** The play screen: it feeds the run its commands, and hands what happens to the view, sound and saves. */
export class Play {
  run: Run | undefined;
  teacher = new Teacher();
  /** What the pause menu has asked for, as bits for the next tick's command. */
  private requests = 0;

  constructor(private readonly app: App) {}

  get finished(): boolean {
    return this.run?.world.finished ?? false;
  }

  start(): void {
    const { journey, view, page } = this.app;
    if (!journey.loaded || !('level' in journey.loaded)) return;
    const { level } = journey.loaded;
    this.run = new Run(level, journey.request?.resume);
    this.teacher = new Teacher();
    this.requests = 0;
    view.show(this.run.world);
    page.show(level.zone);
  }

  tick(): void {
    const { run } = this;
    if (!run) return;
    const { world } = run;
    const { foothold, finished } = world;
    run.step(this.commands());
    this.present(run);
    if (world.foothold !== foothold) this.saveCheckpoint(run);
    if (world.finished && !finished) this.saveFinish(run);
  }

  stop(): void {
    this.run = undefined;
    this.app.page.show(undefined);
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
      .commands((player) => this.heroInPicture(player))
      .map(({ held, aim }) => ({ held: held | asked, aim }));
  }

  private present({ world, level }: Run): void {
    const { view, sound, input } = this.app;
    view.afterStep();
    this.teacher.watch(world);
    input.rumble(world.events, (id) => world.heroes.find((hero) => hero.id === id)?.player);
    sound.hear(world.events, view.toWorld(pictureWidth / 2, pictureHeight / 2));
    sound.setMusic(bossAtWar(world) ? 'boss' : level.zone);
    sound.setCombat(world.inCombat);
    sound.setMuffle(world.party.leader.inWater ? 'water' : 'none');
  }

  /** There is one saved checkpoint, and it is the campaign's: a visit to another level leaves it be. */
  private saveCheckpoint(run: Run): void {
    const { profile, library } = this.app;
    const { id } = run.level;
    profile.advance((progress) => ({
      ...withCogs(progress, id, run.world.foothold.cogs),
      resume: library.campaign.includes(id) ? run.toResume() : progress.resume,
    }));
  }

  private saveFinish({ level, ticks, maySetRecord }: Run): void {
    this.app.profile.advance((progress) => withFinish(progress, level.id, maySetRecord ? ticks : null));
  }
}
