import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeMap } from '#editing/write-map';
import { kinds } from '#game/world/kinds';
import { levelIn, open, starter } from './maps';

const rewritten = (text) => writeMap(open(text).map, kinds);
const inProps = (object) => starter.replace('<object id="1" ', `${object}<object id="1" `);

it.each([
  ['text objects', inProps('<object id="50" x="1" y="1"><text>Remember</text></object>')],
  ['point objects', inProps('<object id="50" type="cog" x="100" y="100"><point/></object>')],
  ['image layers', starter.replace('</map>', '<imagelayer id="9" name="Sketch"/></map>')],
  [
    'group layers',
    starter.replace('<layer ', '<group name="All"><layer ').replace('</map>', '</group></map>'),
  ],
  ['layer offsets', starter.replace('name="Enemies"', 'name="Enemies" offsetx="16"')],
  ['the setting "opacity"', starter.replace('name="Props"', 'name="Props" opacity="0.5"')],
  ['the setting "sparkle"', starter.replace('<map ', '<map sparkle="1" ')],
  ['tile layers of its own', starter.replace('name="Terrain"', 'name="Rock"')],
  ['layers that share a name', starter.replace('name="Enemies"', 'name="Props"')],
  ['flipped or unknown tiles', starter.replace('3,3,3', `3,${2 ** 31 + 3},3`)],
  ['comments', starter.replace('</map>', '<!-- mine --></map>')],
])('says that it would not keep %s, and its copy still plays the same', (feature, text) => {
  expect(open(text).notKept).toEqual([feature]);
  expect(levelIn(rewritten(text)).level).toEqual(levelIn(text).level ?? 'a level');
});

it("keeps names, unknown types and properties, the kit's templates and the path to its tileset", () => {
  const text = inProps(
    '<object id="50" name="Mine" type="dragon" x="8" y="8"><properties><property name="mood" value="ill"/></properties></object>' +
      '<object id="51" template="../templates/sentry.tx" x="96" y="224"/>',
  ).replace('"pushdown.tsj"', '"../pushdown.tsj"');
  expect(open(text).notKept).toEqual([]);
  for (const kept of [
    'name="Mine" type="dragon"',
    'name="mood" value="ill"',
    '"../templates/sentry.tx"',
    '"../pushdown.tsj"',
  ])
    expect(rewritten(text)).toContain(kept);
});

it('would not keep the type of a property that it does not know', () => {
  const tint = '<property name="tint" type="color" value="#ff102030"/>';
  const { notKept } = open(starter.replace('<properties>', `<properties>${tint}`));
  expect(notKept).toEqual(['properties of its own that are not text']);
});

it('does not take a template that its author has changed for one of the kit', () => {
  const sentry = readFileSync('resources/levels/templates/sentry.tx', 'utf8').replace('"left"', '"right"');
  const { map, notKept } = open(inProps('<object id="51" template="sentry.tx" x="96" y="224"/>'), {
    'sentry.tx': sentry,
  });
  expect(notKept).toEqual(['templates of its own']);
  expect(map.objects.at(-1)).toMatchObject({ type: 'sentry', properties: { facing: 'right' } });
});

it('reads a map as people save it, and finds a property in any letter case', () => {
  const text = `\uFEFF${starter.replaceAll('\n', '\r\n').replace('"echoSlots"', '"Echo slots"')}`;
  expect(open(text)).toEqual(open(starter));
});

it('refuses a map from a newer game, and what is no map', () => {
  expect(() => open(starter.replace('"format" type="int" value="2"', '"format" value="9"'))).toThrow(
    'Update Pushdown',
  );
  expect(() => open('hello')).toThrow('not a Tiled map');
});
