import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, type Input } from 'electron';
import { messageOf } from '#shared/message-of';
import { t } from '#words';
import { writeWhole } from './files/folder-store';
import { log } from './files/log';
import type { GameWindow } from './window/game-window';

/** While this file is in the data folder, every launch has safe graphics. */
const choiceFile = 'safe-graphics.txt';

// Not translated: it names keys.
const shortcut = 'Ctrl+Shift+G';

/** One failure may be a driver's update or a monitor being unplugged. */
const failuresBeforeOffer = 2;

const [cancel, change] = [0, 1];

/**
 * Drawing without the GPU. Those who need it may see no page at all, so main takes the keys
 * and asks in a dialog of the system's. Make it before Electron is ready.
 */
export class SafeGraphics {
  private readonly choice: string;
  private readonly isOn: boolean;
  private question: Promise<void> | undefined;

  constructor(dataFolder: string, forThisLaunch: boolean) {
    this.choice = join(dataFolder, choiceFile);
    this.isOn = forThisLaunch || this.isChosen;
    if (!this.isOn) return;
    app.disableHardwareAcceleration();
    log.info('Safe graphics is on.');
  }

  /** For the start of each launch, so that nobody plays slowly without knowing why. */
  get reminder(): string | undefined {
    return this.isChosen ? t('Safe graphics is on. {keys} turns it off.', { keys: shortcut }) : undefined;
  }

  watch(window: GameWindow): void {
    window.contents.on('before-input-event', (event, input) => {
      if (!isShortcut(input)) return;
      event.preventDefault();
      this.ask(window);
    });
    let failures = 0;
    app.on('child-process-gone', (_event, { type, reason }) => {
      if (type === 'GPU' && reason !== 'clean-exit' && ++failures === failuresBeforeOffer) this.offer(window);
    });
  }

  offer(window: GameWindow): void {
    if (!this.isOn && !this.isChosen) this.ask(window);
  }

  private get isChosen(): boolean {
    return existsSync(this.choice);
  }

  private ask(window: GameWindow): void {
    this.question ??= this.askAndChange(window)
      .catch((error: unknown) => dialog.showErrorBox('Pushdown', messageOf(error)))
      .finally(() => {
        this.question = undefined;
      });
  }

  private async askAndChange({ native }: GameWindow): Promise<void> {
    if (native.isDestroyed()) return;
    const { isChosen } = this;
    const { response } = await dialog.showMessageBox(native, {
      type: 'question',
      title: 'Pushdown',
      message: isChosen ? t('Stop using safe graphics?') : t('Always use safe graphics?'),
      detail: t(
        'Safe graphics draws without the graphics card. It is slower, but can cure a black or garbled window. The change applies when you next start Pushdown.',
      ),
      buttons: [t('Cancel'), t('Change and quit')],
      defaultId: cancel,
      cancelId: cancel,
    });
    if (response !== change) return;
    if (isChosen) rmSync(this.choice, { force: true });
    else writeWhole(this.choice, `${t('Delete this file to turn safe graphics off.')}\n`);
    // Not `app.relaunch`, which cannot start an AppImage again.
    app.quit();
  }
}

/** By the letter, or by the key's place on a keyboard that has no Latin letters. */
function isShortcut({ type, key, code, control, shift }: Input): boolean {
  return type === 'keyDown' && control && shift && (key.toLowerCase() === 'g' || code === 'KeyG');
}
