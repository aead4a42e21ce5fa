import { expect, test } from 'vitest';
import { zones } from '#level/zones';
import { badges, hazardsAndFieldsIn, seenInLab, visions } from '#support/colour-vision';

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

test('the measure does catch two things that differ only as red and green do', () => {
  const flat = (colour) => Array(100).fill(colour);
  const pair = [
    ['red', flat([200, 70, 40])],
    ['green', flat([90, 140, 40])],
  ];
  expect(confused(pair, 64)).toEqual(['green and red, in deuteranopia: 0']);
});
