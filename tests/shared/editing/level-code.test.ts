import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { formatCode, parseCode } from '#editing/level-code';
import { mapOfCode } from '#host/shared-level';
import { fnv } from '#shared/fnv';
import { levelIn, open, starter } from './maps';

const { map } = open(starter);
const code = formatCode(map);
const wrapped = (joint) => code.match(/.{1,3}/g).join(joint);

/** A well-formed code of version 1 around any bytes. */
function codeAround(bytes) {
  const base64 = deflateRawSync(bytes).toString('base64').replaceAll('=', '');
  const body = base64.replace(/[Z+/]/g, (each) => `Z${'Z+/'.indexOf(each)}`);
  return `PDLV1x${fnv(body).padStart(8, '0')}${body}ZZ`;
}

it('carries the starter in a code of letters and digits that fits in a chat message', () => {
  expect(code).toMatch(/^[0-9A-Za-z]{1,1000}$/);
  expect(parseCode(code)).toEqual({ ...map, tileset: undefined, background: undefined });
});

it('reads version 1 as it was first written', () => {
  const head = '[2,1,{"name":"A"},[["Props",true]],[[7,"sign",0,1,2,3,4,{"text":"B"}]],"run"]\n';
  expect(parseCode(codeAround(`${head}\x01\x0c`))).toEqual({
    columns: 2,
    rows: 1,
    cells: Uint8Array.of(1, 12),
    properties: { name: 'A' },
    layers: [{ name: 'Props', visible: true }],
    objects: [
      {
        id: 7,
        type: 'sign',
        layer: 'Props',
        left: 1,
        top: 2,
        width: 3,
        height: 4,
        properties: { text: 'B' },
      },
    ],
    nextId: 8,
    run: 'run',
  });
});

it.each([
  ['wrapped and quoted', `> ${wrapped('\r\n> ')}`],
  ['with spaces that cannot be seen', wrapped('\u200b\u00ad ')],
  ['in a message', `Try my Pushdown level! \`\`\`${code}\`\`\` Good luck ZZ`],
  ['as a link', `<https://example.com/pushdown/?a=1#${code}>.`],
  ['as a link that was wrapped', `https://example.com/%23${wrapped('%0A%20')}`],
])('reads a code %s', (_, text) => {
  expect(parseCode(text)).toEqual(parseCode(code));
});

it.each([
  ['other text', 'hello', "not a level's code"],
  ['half a code', code.slice(0, 300), 'cut short'],
  ['a code with a letter missing', code.slice(0, 99) + code.slice(100), 'damaged'],
  ['a newer version', code.replace('PDLV1', 'PDLV2'), 'newer Pushdown'],
  ['a long code', `PDLV1x${'a'.repeat(200_001)}ZZ`, '200,000 characters'],
  ['a huge paste', ' '.repeat(2_000_000), '200,000 characters'],
  ['a decompression bomb', codeAround(Buffer.alloc(50_000_000)), '4 MB unpacked'],
  ['too few cells', codeAround('[9,9,{},[],[],null]\n\x01'), 'damaged'],
  ['a map past the limit', codeAround(`[1025,1,{},[],[],null]\n${'\x01'.repeat(1025)}`), 'damaged'],
  ['a level with problems', formatCode({ ...map, objects: map.objects.slice(1) }), 'It has no spawn'],
])('refuses %s', (_, text, words) => {
  expect(mapOfCode(text)).toEqual({ failure: expect.stringContaining(words) });
});

it('refuses to make a code that would be refused', () => {
  expect(() => formatCode({ ...map, run: 'a'.repeat(5_000_000) })).toThrow('Share the file instead');
});

it("keeps a code's text as text", () => {
  const name = '"/><tileset source="//host/a.tsj"/><img src=x> &amp;';
  const run = 'pushdown-replay 2\nlevel: this\n5 right\n';
  const result = mapOfCode(formatCode({ ...map, run, properties: { ...map.properties, name: `${name}\0` } }));
  expect(levelIn('text' in result && result.text)).toMatchObject({ level: { name }, authorsRun: run });
});
