import { CodeError, parseCode } from '#editing/level-code';
import { titleOf } from '#editing/map-content';
import { writeMap } from '#editing/write-map';
import { kinds } from '#game/world/kinds';
import { inSequence, t } from '#words';
import { loadCustomLevel } from './custom-level';
import type { Failure } from './host';

/** The .tmx file of the level in a code, if that level can be played. */
export function mapOfCode(code: string): { readonly title: string; readonly text: string } | Failure {
  try {
    const map = parseCode(code);
    const text = writeMap(map, kinds);
    const file = 'level.tmx';
    const loaded = loadCustomLevel(file, file, (path) => (path === file ? text : undefined));
    if ('level' in loaded) return { title: titleOf(map), text };
    return {
      failure: inSequence([
        t('The level in that code cannot be played.'),
        loaded.problems[0]?.slice(0, 300) ?? '',
      ]),
    };
  } catch (error) {
    if (error instanceof CodeError) return { failure: error.message };
    throw error;
  }
}
