import type { Draft } from '#editing/draft';
import { formatReplay } from '#game/replay/format';
import type { Replay } from '#game/replay/replay';
import { spawnForm } from '#game/world/markers';
import type { LevelSaver } from '#host/level-saver';
import type { Level, Point } from '#level/level';
import { Machine } from '#state';
import { t } from '#words';
import { isFair, longestRun } from '../screens/sharing/check-run';
import type { EditorContext } from './context';
import { type Modes, modesChart } from './modes-chart';
import { EditorPicture } from './picture/editor-picture';
import { startingAt } from './test-level';
import { Trail } from './trail';
import { Workspace } from './workspace';

/** One level, open in the editor: all that can be done with it as a whole. */
export class Session {
  readonly workspace: Workspace;
  readonly modes: Modes;
  readonly picture: EditorPicture;
  /** Whether the level has been edited since the solver last saw it. */
  isProofOutdated = false;

  constructor(
    readonly draft: Draft,
    readonly saver: LevelSaver,
    readonly context: EditorContext,
  ) {
    this.workspace = new Workspace(draft);
    this.modes = new Machine(modesChart, this.workspace);
    this.picture = new EditorPicture(this.workspace, this.modes);
    this.modes.start();
    draft.onChange(({ before }) => {
      // A run that is kept changes nothing in the level.
      this.isProofOutdated ||= before.run === draft.map.run;
    });
  }

  /** A level can be tried while it has problems, so long as there is somewhere to start. */
  play(from?: Point): void {
    const { level } = this.draft;
    const moved = from && startingAt(level, from);
    if (from && !moved) this.context.tell(t('There is no room for the hero there.'));
    else if (!moved && !level.objects.some(spawnForm.owns)) this.context.tell(t('The level needs a spawn.'));
    else this.test(moved ?? level, undefined, !moved);
  }

  prove(): void {
    const level = this.draft.playable();
    if (!level) {
      this.context.tell(t('Fix the problems that are listed first.'));
      return;
    }
    this.isProofOutdated = false;
    this.picture.trail = undefined;
    this.workspace.selection.set([]);
    this.modes.send('prove', level);
  }

  /** Plays what the solver found, which leads to the exit or to where it got stuck. */
  watchRoute(): void {
    const { outcome } = this.workspace.prover;
    const found = outcome && 'alone' in outcome ? outcome.alone : outcome;
    if (found && 'replay' in found) this.test(this.draft.level, found.replay, false);
  }

  /** Call when a search has ended by itself. */
  showOutcome(): void {
    const { prover, viewport } = this.workspace;
    if (!prover.outcome || 'error' in prover.outcome || this.isProofOutdated) return;
    if ('stuck' in prover.outcome && prover.outcome.stuck) viewport.reveal(prover.outcome.stuck.place);
    else this.watchRoute();
  }

  async leave(): Promise<void> {
    if (await this.saver.flush()) this.context.leave();
    else this.modes.send('unsaved');
  }

  /** A run that could prove nothing does not replace one that may. */
  private keepRun(run: Replay): void {
    if (isFair(run)) this.draft.keepRun(formatReplay({ ...run, level: 'this', hash: undefined }));
  }

  private test(level: Level, replay: Replay | undefined, counts: boolean): void {
    const { context, picture } = this;
    const trail = new Trail();
    let hasFinished = false;
    picture.trail = trail;
    context.test({
      level,
      replay,
      scenery: picture.art.scenery,
      afterTick: (run) => {
        if (hasFinished) return;
        const { world } = run;
        trail.follow(world, context.view.poseOf(world.party.leader));
        hasFinished = world.finished;
        if (hasFinished && counts && world.tick <= longestRun) this.keepRun(run.toReplay());
      },
    });
  }
}
