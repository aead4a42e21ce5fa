import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { trigger } from '#game/props/trigger';
import { kindOf } from '#game/world/kinds';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { channelsOf } from '#level/object-form';
import { zones } from '#level/zones';
import { pictureHeight, pictureWidth } from '#shared/units';
import { badges, hazardsAndFieldsIn, seenInLab, visions } from '#support/colour-vision';
import { symbolCount } from '#view/cast/props/badge';
import { Wiring } from '#view/cast/wiring';

/** Ten times what can just be noticed. */
const plainDifference = 20;

const differ = ([l, a, b], [otherL, otherA, otherB]) =>
  (l - otherL) ** 2 + (a - otherA) ** 2 + (b - otherB) ** 2 > plainDifference ** 2;

/** The pairs of pictures in which, for some kind of colour blindness, too few pixels plainly differ. */
function confused(pictures, leastPixels) {
  return Object.keys(visions).flatMap((vision) => {
    const known = new Map();
    const labOf = ([r, g, b]) => {
      const key = (r << 16) | (g << 8) | b;
      return known.get(key) ?? known.set(key, seenInLab(vision, [r, g, b])).get(key);
    };
    const all = pictures.map(([name, colours]) => [name, colours.map(labOf)]);
    return all.flatMap(([name, one], index) =>
      all.slice(0, index).flatMap(([otherName, other]) => {
        const pixels = one.filter((lab, at) => lab !== other[at] && differ(lab, other[at])).length;
        return pixels < leastPixels ? `${name} and ${otherName}, in ${vision}: ${pixels}` : [];
      }),
    );
  });
}

test.each(zones)('in the %s, no hazard or field is lost in the scenery or taken for another', (zone) => {
  expect(confused(hazardsAndFieldsIn(zone), 64)).toEqual([]);
});

test('no badge is taken for another, or for itself switched on', () => {
  expect(confused(badges(), 12)).toEqual([]);
});

test.each(campaignOrder)('in %s, no two channels in one picture have the same symbol', (id) => {
  const level = loadLevel(id);
  const wiring = new Wiring(new World(level));
  const badged = level.objects
    .filter((object) => kindOf(object) && !trigger.owns(object))
    .flatMap((object) => channelsOf(object).map((name) => ({ ...object, name, ...wiring.wire(name) })));
  const clash = (one, other) =>
    one.number < other.number &&
    (other.number - one.number) % symbolCount === 0 &&
    Math.abs(one.left - other.left) < pictureWidth &&
    Math.abs(one.top - other.top) < pictureHeight;
  expect(badged.filter((one) => badged.some((other) => clash(one, other))).map(({ name }) => name)).toEqual(
    [],
  );
});

test('the measure does catch two things that differ only as red and green do', () => {
  const flat = (colour) => Array(100).fill(colour);
  const pair = [
    ['red', flat([200, 70, 40])],
    ['green', flat([90, 140, 40])],
  ];
  expect(confused(pair, 64)).toEqual(['green and red, in deuteranopia: 0']);
});
