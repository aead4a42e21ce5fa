import assert from 'node:assert';
import { isAbsolute } from 'node:path';

/**
 * The button that the player presses in each message box, and whether they tick its checkbox. With none they
 * cancel, and with `later` the box stays in `system.openBoxes`.
 */
export type DialogAnswer = { button: string; ticked?: boolean } | 'later';

/** The stand-in's `dialog`. In a file dialog the player picks `system.chosenFile`, or cancels if there is none. */
export function createDialogs(system, answer: DialogAnswer | undefined, afterReady) {
  const { button, ticked = false } = typeof answer === 'object' ? answer : {};

  function responseTo({ buttons, cancelId }, pressed?: string) {
    assert(!pressed || buttons.includes(pressed), `No button says ${pressed}`);
    return pressed ? buttons.indexOf(pressed) : cancelId;
  }

  function optionsOf(given) {
    const [options, parent] = given.toReversed();
    parent?.webContents.assertAlive();
    assert(parent || !options.signal, 'On macOS, a signal cannot close a box that has no parent');
    return options;
  }

  function stayOpen(options) {
    return new Promise((resolve) => {
      const box = {
        press(pressed?: string) {
          system.openBoxes = system.openBoxes.filter((other) => other !== box);
          resolve({ response: responseTo(options, pressed), checkboxChecked: false });
        },
      };
      system.openBoxes.push(box);
      options.signal?.addEventListener('abort', () => box.press());
    });
  }

  function pickFile(given) {
    const options = optionsOf(given);
    assert(isAbsolute(options.defaultPath), 'defaultPath is not absolute');
    const endings = options.filters.flatMap(({ extensions }) => extensions);
    assert(!/[.*]/.test(endings.join()), 'A filter takes extensions with no dots or wildcards');
    system.fileDialogs.push(options);
    return system.chosenFile;
  }

  return {
    showErrorBox: (title, content) => system.errorBoxes.push(`${title}: ${content}`),
    showMessageBox: afterReady(async (...given) => {
      const options = optionsOf(given);
      system.messageBoxes.push(options);
      if (answer === 'later') return stayOpen(options);
      return { response: responseTo(options, button), checkboxChecked: ticked };
    }),
    showMessageBoxSync: afterReady((...given) => {
      const options = optionsOf(given);
      system.messageBoxes.push(options);
      return responseTo(options, button);
    }),
    showSaveDialog: afterReady(async (...given) => {
      const path = pickFile(given);
      return { canceled: !path, filePath: path ?? '' };
    }),
    showOpenDialog: afterReady(async (...given) => {
      const path = pickFile(given);
      return { canceled: !path, filePaths: path ? [path] : [] };
    }),
  };
}
