import type { ComponentChildren } from 'preact';
import type { Sound } from '#audio/sound';
import type { EditorContext } from '#editor/context';
import type { Editor } from '#editor/editor.tsx';
import type { Host, Startup } from '#host/host';
import type { EditRequest } from '#host/open-draft';
import type { Screens } from '#screens/chart';
import { messageOf } from '#shared/message-of';
import type { View } from '#view/view';
import { t } from '#words';
import { guardUnsavedWork } from './host/unsaved-work';
import type { Library } from './library';
import type { Page } from './page';

interface EditingParts {
  readonly host: Host;
  readonly platform: Startup['platform'];
  readonly library: Library;
  readonly screens: Screens;
  readonly view: View;
  readonly sound: Sound;
  readonly page: Pick<Page, 'show'>;
  tell(text: string): void;
  refresh(): void;
}

/** Joins the editor to the app. The editor's code is loaded on first use. */
export class Editing {
  private editor: Editor | undefined;
  /** Opens the level that has been read, once the curtain rises on it. */
  private open: (() => void) | undefined;
  private release: (() => void) | undefined;

  constructor(private readonly parts: EditingParts) {}

  /** Reads a level for editing, and says whether that worked. */
  async prepare(request: EditRequest): Promise<boolean> {
    const [problem] = await this.read(request).catch((error: unknown) => [messageOf(error)]);
    if (problem) this.parts.tell(t('The editor could not open it. {problem}', { problem }));
    return !problem;
  }

  start(): void {
    this.open?.();
    this.open = undefined;
  }

  tick(): void {
    this.editor?.tick();
  }

  resume(): void {
    this.editor?.resume();
  }

  stop(): void {
    this.editor?.close();
    this.release?.();
    this.editor = this.release = undefined;
    this.parts.page.show(undefined);
  }

  draw(): void {
    this.editor?.draw();
  }

  face(): ComponentChildren {
    return this.editor?.face();
  }

  private async read(request: EditRequest): Promise<readonly string[]> {
    const { host, library, platform, tell } = this.parts;
    const [{ Editor }, { openDraft }] = await Promise.all([
      import('#editor/editor.tsx'),
      import('#host/open-draft'),
    ]);
    const opened = await openDraft(request, host, library);
    if ('problems' in opened) return opened.problems;
    const { draft, saver, notice } = opened;
    this.open = () => {
      const stopGuarding = guardUnsavedWork(saver, platform);
      this.editor = new Editor(draft, saver, this.context());
      // A level that cannot be saved yet is tried again, and stays guarded, for as long as the game runs.
      this.release = () => void saver.close().then((isStored) => isStored && stopGuarding());
      if (notice) tell(notice);
    };
    return [];
  }

  private context(): EditorContext {
    const { host, screens, view, sound, page, tell, refresh } = this.parts;
    return {
      host,
      view,
      tell,
      refresh,
      isOnTop: () => screens.hasTag('editing'),
      test: (run) => screens.send('test', run),
      leave: () => screens.send('travel', 'Levels'),
      showZone(zone) {
        page.show(zone);
        sound.setMusic(zone);
        sound.setCombat(false);
        sound.setMuffle('none');
      },
    };
  }
}
