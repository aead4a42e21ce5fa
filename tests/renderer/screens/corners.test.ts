import { describe, expect, it } from 'vitest';
import { World } from '#game/world/world';
import { readCorners } from '#screens/hud/corners';
import { room, thing } from '#support/scene';

/** The picture shows columns 2 to 42, with the floor 8 pixels above its foot. */
const view = { toPicture: (x, y) => ({ x: x - 32, y: y + 32 }) };

const faded = (level) =>
  readCorners(new World(room(level)), view).flatMap((corners, player) =>
    Object.keys(corners).flatMap((name) => (corners[name] ? `P${player + 1} ${name}` : [])),
  );

describe('a corner of the HUD', () => {
  it('fades for a hero who is near it', () => {
    expect(faded({ spawn: [16, 19] })).toEqual(['P1 stacks']);
    expect(faded({ spawn: [21, 19] })).toEqual([]);
  });

  it.each(['switch', 'spring', 'crate', 'key', 'cog', 'crawler'])('fades for a %s behind it', (type) => {
    expect(faded({ things: [thing(type, [9, 19])] })).toEqual(['P1 stacks']);
    expect(faded({ things: [thing(type, [40, -1])] })).toEqual(['P2 vitals']);
  });

  it('stays for what is beside it, out of the picture, or of no use', () => {
    const things = [thing('switch', [16, 19]), thing('switch', [0, 19]), thing('sign', [9, 19])];
    expect(faded({ things })).toEqual([]);
  });
});
