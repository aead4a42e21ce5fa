import { expect, test } from 'vitest';
import { formatReplay } from '#game/replay/format';
import { parseReplay } from '#game/replay/parse';
import { record, ticksOf } from '#game/replay/replay';
import { command } from '#shared/command';
import { masher, seeded } from '#support/masher';

const clean = 'pushdown-replay 1\nlevel: training\n30 right\n20 right run aim=45 | jump\n40\n';

test('a line is a number of ticks and the actions held during them', () => {
  expect(parseReplay(clean)).toEqual({
    level: 'training',
    spans: [
      { ticks: 30, commands: [command('right')] },
      { ticks: 20, commands: [{ ...command('right', 'run'), aim: 45 }, command('jump')] },
      { ticks: 40, commands: [command()] },
    ],
  });
});

test.each([
  ['a byte-order mark', `\uFEFF${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['capitals', clean.toUpperCase()],
  ['blank lines and comments', `\n# A test\n${clean.replaceAll('\n', ' # why\n\n')}`],
  ['tabs and spare spaces', clean.replaceAll(' ', ' \t').replace('=', ' = ').replace(':', ' :')],
  ['no spaces round the bar', clean.replace(' | ', '|')],
  ['no last newline', clean.trim()],
])('a replay with %s reads the same', (_, text) => {
  expect(parseReplay(text)).toEqual(parseReplay(clean));
});

test.each([
  ['', /^line 1: the file is empty/],
  ['30 right', /^line 1: this is not a replay. Start it with "pushdown-replay 3"/],
  ['pushdown-replay 4', /^line 1: this is replay format 4.*Update/],
  ['p\0u\0s\0h\0', /^line 1: .*Save the file as UTF-8/],
  ['pushdown-replay 1\n\n30 right', /^line 3: no level has been named/],
  [`${clean}level: other`, /^line 6: "level:" is given twice/],
  [`${clean}levle: other`, /^line 6: there is no header "levle"/],
  [`${clean}foothold: {}`, /^line 6: the foothold is damaged/],
  [`${clean}5 rihgt`, /^line 6: there is no action "rihgt". Use left, right/],
  [`${clean}5 constructor`, /^line 6: there is no action/],
  [`${clean}right 5`, /^line 6: "right" is not a number of ticks/],
  [`${clean}0`, /^line 6: "0" is not a number of ticks/],
  [`${clean}1.5 left`, /^line 6: "1.5" is not a number of ticks/],
  [`${clean}5 aim=up`, /^line 6: "aim=up" is not an angle/],
  [`${clean}5 aim=1 aim=2`, /^line 6: one player aims twice/],
  [`${clean}5 | |`, /^line 6: there are only two players/],
  [`${clean}99999999999`, /^line 6: the replay is over 24 hours long/],
])('%j is refused with its line and the remedy', (text, message) => {
  expect(() => parseReplay(text)).toThrow(message);
});

test('a recording comes back whole through its text', () => {
  const random = seeded(3);
  const [first, second] = [masher(random), masher(random)];
  const input = Array.from({ length: 500 }, (_, tick) => (tick < 300 ? [first()] : [first(), second()]));
  const spans = [];
  for (const commands of input) record(spans, commands);
  const savePoint = {
    checkpoint: 4,
    keys: 1,
    spent: [7],
    latched: ['door #2'],
    cogs: [],
    moves: ['fire'],
    echoSlots: 1,
  };
  const replay = { level: 'my levels/tower#2.tmx', hash: '0123456789abcdef', savePoint, spans };
  expect(parseReplay(formatReplay(replay))).toEqual(replay);
  expect([...ticksOf(spans)]).toEqual(input);
  expect(spans.length).toBeLessThan(input.length);
});

test.each([
  'Level #2.tmx',
  'maps#2/a.tmj',
  'a # b.tmx',
  '#1.tmx',
  'a.tmx # b.tmx',
  'training # 2.tmx',
  ' "so".tmx',
])('the map %j keeps its whole name', (level) => {
  const text = formatReplay({ level, spans: [] });
  expect([text, `${text.trim()} # mine`].map((each) => parseReplay(each).level)).toEqual([level, level]);
});

test.each([
  ['a # b.tmx', 'a # b.tmx'],
  ['./a # b.tmx # mine', './a # b.tmx'],
  ['a.tmx # was b.tmx', 'a.tmx'],
  ['Training # like b.tmx', 'training'],
  ['"maps\\My Level.tmx"', 'maps\\My Level.tmx'],
])('"level: %s", as it was typed, names %j', (typed, level) => {
  expect(parseReplay(`pushdown-replay 1\nlevel: ${typed}`).level).toBe(level);
});

test('a format 1 hash is noted, and is not offered for comparing', () => {
  const withHash = (version, hash) =>
    parseReplay(`pushdown-replay ${version}\nlevel: training\nhash: ${hash}`);
  expect(withHash(1, '8f3a61c07be2d914')).toEqual({ level: 'training', hasOldHash: true, spans: [] });
  expect(withHash(2, '8f3a61c07be2d914').hash).toBe('8f3a61c07be2d914');
  // Copied from today's command into a file that still starts with the old line.
  expect(withHash(1, '000261c07be2d914').hash).toBe('000261c07be2d914');
});
