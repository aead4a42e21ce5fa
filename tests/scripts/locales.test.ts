import { describe, expect, test } from 'vitest';
import { fnv } from '#shared/fnv';
import { mergeInto, missingFrom } from '../../scripts/locales/bulk';
import { catalogueFaults } from '../../scripts/locales/catalogue-faults';
import { parseCatalogue, translationsOf, updated } from '../../scripts/locales/catalogue-files';
import { formatFaults } from '../../scripts/locales/icu';
import { pseudo } from '../../scripts/locales/pseudo';
import { parseSource, textsIn } from '../../scripts/locales/source-texts';
import { strayTextsIn } from '../../scripts/locales/stray-texts';

const source = (text) => parseSource('src/renderer/screens/a.tsx', text);
const entry = (english, notes = []) => ({ english, notes, places: [] });
const cogs = '{count, plural, one {# cog} other {# cogs}}';

function poText(pairs, header = 'X-Language-Name: Test') {
  const items = Object.entries(pairs).map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`);
  return [`msgid ""\nmsgstr ""\n"${header}\\n"\n`, ...items].join('\n');
}

describe('the source', () => {
  test.each([
    '<Button>Go</Button>',
    '<Toggle label="timer" />',
    "<p>{isOn ? 'on' : t('off')}</p>",
    "tell('The disk is full.')",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code.
    'tell(`Saved as ${file}`)',
    "const names = { gold: 'Gold' }",
    "t(isOn ? 'Turned on' : name)",
  ])('has a stray text in %s', (text) => {
    expect(strayTextsIn(source(text), new Set())).toHaveLength(1);
  });

  test.each([
    "<p class='big note'>{t('Go on')}</p>",
    "send('travel', 'Title')",
    "throw new Error('This cannot be.')",
    "// Not translated: a maker.\nconst name = 'Nintendo';",
  ])('has none in %s', (text) => {
    expect(strayTextsIn(source(text), new Set(['Title']))).toEqual([]);
  });

  test.each([
    ["const early = t('Go')", 'Mark it with msg'],
    ["() => msg('Go ' + there)", 'one plain string'],
    ["() => t('Saved {file}', { name })", 'Nothing fills {file}'],
    ["() => t('Saved {file')", 'not valid ICU'],
  ])('misuses the catalogue in %s', (text, fault) => {
    expect(textsIn(source(text), ['jump']).faults.join()).toContain(fault);
  });

  test('gives its texts with their contexts and notes', () => {
    const text = "// Translators: a prize.\nconst a = [msgIn('medal', 'Gold')];\n() => t('Press {jump}');";
    expect(textsIn(source(text), ['jump'])).toMatchObject({
      faults: [],
      entries: [
        { english: 'Gold', context: 'medal', notes: ['a prize.'] },
        { english: 'Press {jump}', notes: [] },
      ],
    });
  });
});

describe('a catalogue', () => {
  const entries = [entry('Hold {jump}'), entry(cogs)];
  const sound = { 'Hold {jump}': 'Mantén {jump}', [cogs]: '{count, plural, one {# pieza} other {# piezas}}' };
  const faultsOf = (text, tag = 'es') => catalogueFaults(parseCatalogue(tag, text), entries).join('\n');

  test('is sound however an editor saved it', () => {
    expect(faultsOf(`\uFEFF${poText(sound).replaceAll('\n', '\r\n').normalize('NFD')}`)).toBe('');
  });

  test.each([
    ['out of date', { Gone: 'Ido' }],
    ['Not translated: 1', { 'Hold {jump}': '' }],
    ['{jump} is missing', { 'Hold {jump}': 'Mantén {saltar}' }],
    ['not valid ICU', { 'Hold {jump}': 'Mantén {jump' }],
    ['needs the plural "one"', { [cogs]: '{count, plural, other {# piezas}}' }],
    ['no plural "few"', { [cogs]: '{count, plural, one {#} few {#} other {#}}' }],
    ['Save it again as UTF-8', { 'Hold {jump}': Buffer.from('Mantén {jump}', 'latin1').toString() }],
    ['no glyph for: Ữ ữ', { 'Hold {jump}': 'Giữ {jump}' }],
  ])('fails with: %s', (fault, change) => {
    expect(faultsOf(poText({ ...sound, ...change }))).toContain(fault);
  });

  test('needs a name, a tag and a known font', () => {
    expect(faultsOf(poText(sound, 'X-Font: comic'))).toMatch(/X-Language-Name.*\n.*X-Font must be/);
    expect(faultsOf(poText(sound), 'es_ES')).toContain('language tag');
  });

  test('keeps to a limit that a note sets', () => {
    const limited = [entry('Run', ['At most 4 letters.'])];
    const file = updated(parseCatalogue('es', poText({ Run: 'Correr' })), limited);
    expect(catalogueFaults(file, limited).join()).toContain('room for 4 letters');
  });

  test('has every stacked Vietnamese mark on whole pixels, given its font', () => {
    const marks = ['', '\u0300', '\u0301', '\u0303', '\u0309', '\u0323'];
    const letters = [...'aăâeêioôơuưy'].flatMap((vowel) => marks.map((mark) => vowel + mark)).join('');
    const file = parseCatalogue(
      'vi',
      poText({ A: `${letters}đ` }, 'X-Language-Name: Việt\\n"\n"X-Font: galmuri'),
    );
    expect(catalogueFaults(file, [entry('A')])).toEqual([]);
  });

  test('keeps the translation of a reworded text as a guess, until a sound one is merged', () => {
    const reworded = 'Hold {jump}.';
    const file = updated(parseCatalogue('es', poText(sound)), [entry(reworded)]);
    const id = fnv(reworded);
    expect(missingFrom(file).map((line) => JSON.parse(line))).toEqual([
      { id, english: reworded, earlier: 'Mantén {jump}' },
    ]);
    expect(mergeInto(file, { [id]: 'Mantén.', nobody: 'x' })).toHaveLength(2);
    expect(translationsOf(file)).toEqual({});
    mergeInto(file, { [id]: 'Mantén {jump}.' });
    expect(translationsOf(parseCatalogue('es', file.po.toString()))).toEqual({
      [reworded]: 'Mantén {jump}.',
    });
  });
});

test('the pseudo-language is longer, and keeps its placeholders', () => {
  const english = `Press {jump} to collect ${cogs} from the tower`;
  expect(formatFaults(english, pseudo(english), 'en')).toEqual([]);
  expect(pseudo('Back to the tower').length).toBeGreaterThan('Back to the tower'.length * 1.35);
});
