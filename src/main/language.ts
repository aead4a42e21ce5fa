import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { chooseLanguage, language, setLanguage, sourceLanguage } from '#words';
import { log } from './files/log';
import { appFiles } from './paths';

/** Words main's dialogs and notices in the player's choice or the system's language, from the page's catalogues. */
export function speak(choice: string | null): void {
  const folder = join(appFiles.page, 'locales');
  try {
    const tags = readdirSync(folder).flatMap((name) =>
      name.endsWith('.json') ? basename(name, '.json') : [],
    );
    const tag = chooseLanguage(choice, app.getPreferredSystemLanguages(), [sourceLanguage, ...tags]);
    if (tag === language()) return;
    setLanguage(
      tag,
      tag === sourceLanguage ? {} : JSON.parse(readFileSync(join(folder, `${tag}.json`), 'utf8')),
    );
  } catch (error) {
    log.warn('The language could not be changed.', error);
  }
}
