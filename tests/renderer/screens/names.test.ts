import { afterEach, expect, test } from 'vitest';
import { choiceNames, fieldNames } from '#editor/panels/field-names';
import { gearChart } from '#game/hero/gear-chart';
import { movesChart } from '#game/hero/moves-chart';
import { kinds } from '#game/world/kinds';
import { mapFields } from '#level/map-fields';
import { stateNames } from '#screens/hud/state-names';
import { kindNames } from '#screens/kind-names';
import { lineIn } from '#screens/speech/script';
import { ticksToSay, Utterance, wordsOf } from '#screens/speech/utterance';
import { setLanguage } from '#words';

afterEach(() => setLanguage('en', {}));

const fields = [mapFields, ...kinds.map((kind) => kind.fields)].flatMap(Object.entries);

test.each([
  [
    'screens/hud/state-names.ts',
    stateNames,
    [...movesChart.states, ...gearChart.states].map(({ name }) => name),
  ],
  ['screens/kind-names.ts', kindNames, kinds.map(({ type }) => type)],
  [
    'editor/panels/field-names.ts',
    fieldNames,
    fields.map(([name]) => name).filter((name) => !/^phase\d/.test(name)),
  ],
  ['editor/panels/field-names.ts', choiceNames, fields.flatMap(([, { choices = [] }]) => choices)],
])('%s has a label for every identifier that it covers', (_, labels, identifiers) => {
  expect(identifiers.filter((identifier) => !(identifier in labels))).toEqual([]);
});

test('Chinese and Japanese are spoken two characters at a time, and given longer to read', () => {
  const line = (words) => ({ speaker: '', words });
  expect(wordsOf(line('请按{jump}，亲爱的。'))).toEqual(['请按', '{jump}', '，亲', '爱的。']);
  expect(ticksToSay(line('あ'.repeat(20)))).toBe(ticksToSay(line('a'.repeat(40))));
});

test("a line follows the language while it is spoken, unless it is a custom level's", () => {
  const line = { speaker: 'Ladle', words: 'Hello.' };
  const spoken = ['hub', 'custom:hub.tmx'].map((id) => new Utterance(lineIn({ id }, line), () => {}));
  for (const each of spoken) each.tick();
  setLanguage('es', { 'Hello.': 'Hola.', 'speaker\u0004Ladle': 'Cazo' });
  expect(spoken.map((each) => each.spoken)).toMatchObject([
    { who: 'ladle', speaker: 'Cazo', words: 'Hola.' },
    { who: 'ladle', ...line },
  ]);
});
