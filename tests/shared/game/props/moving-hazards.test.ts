import { describe, expect, it } from 'vitest';
import { floorY, scene, thing } from '#support/scene';

const tiles = (count) => count * 16;
const lever = (column, seconds = 0) => thing('switch', [column, 19], { channel: 'a', seconds });

describe('a trigger', () => {
  it('powers its channel for good once a player has entered', () => {
    const room = scene({ things: [thing('trigger', [23, 16, 1, 4], { channel: 'a' })] });
    expect(room.play('10').world.channels.powered('a')).toBe(false);
    expect(room.play('60 right run', '300').world.channels.latched).toEqual(['a']);
  });

  it('runs out that long after the player has left, if it has a time', () => {
    const room = scene({ things: [thing('trigger', [20, 16, 1, 4], { channel: 'a', seconds: 1 })] });
    expect(room.play('200', '40 right run').world.channels.powered('a')).toBe(true);
    expect(room.play('40').world.channels.powered('a')).toBe(false);
  });

  it('holds a door open while a player is in it, however short its time', () => {
    const things = [
      thing('trigger', [20, 16, 1, 4], { channel: 'a', seconds: 0.01 }),
      thing('door', [30, 17, 1, 3], { channels: ['a'] }),
    ];
    const room = scene({ things });
    expect(room.play('30').thing(1).openness).toBe(1);
    expect(room.play('40 left run').thing(1).openness).toBe(0);
  });

  it('is not set off by a called echo', () => {
    const room = scene({ things: [thing('trigger', [28, 16, 1, 4], { channel: 'a' })] });
    room.play('12 right run', '1 right run push', '20 left run', '1 call', '70');
    expect(room.hero.called[0].x).toBeGreaterThan(tiles(29));
    expect(room.world.channels.powered('a')).toBe(false);
  });
});

describe('a flood', () => {
  const rising = thing('flood', [10, 18, 20, 2], { travelY: -tiles(8), channel: 'a' });

  it('rises at its speed while powered, and carries a swimmer and a crate up with it', () => {
    const room = scene({ things: [rising, thing('crate', [25, 18, 2, 2]), lever(20)] }).play('60');
    expect(room.thing().top).toBeCloseTo(tiles(18 - 3), -1);
    room.play('200');
    expect(room.thing().top).toBe(tiles(10));
    expect(room.stack).toMatch(/^Swim/);
    expect(room.hero.middleY - tiles(10)).toBeLessThan(tiles(2));
    expect(room.thing(1).y - tiles(10)).toBeCloseTo(20, 0);
    expect(room.count('floodStart')).toBe(1);
  });

  it('drains when the power runs out, and leaves the hero standing', () => {
    const dry = { ...rising, top: tiles(19.75), height: 4 };
    const room = scene({ things: [dry, lever(20, 2)] }).play('30', '60 right', '400');
    expect(room.history()).toContain('Swim/Float');
    expect([room.thing().height, room.hero.y, room.stack]).toEqual([4, floorY, 'Ground/Idle']);
  });

  it('is a tide with no channel', () => {
    const room = scene({ things: [{ ...rising, channel: '', period: 4 }] });
    expect([room.play('120').thing().top, room.play('120').thing().top]).toEqual([tiles(10), tiles(18)]);
  });

  it('is full at once after a death, if a checkpoint has saved its channel', () => {
    const room = scene({ things: [rising, lever(20), thing('checkpoint', [20, 18, 1, 2])] });
    expect(room.play('10', '1 restart').thing().top).toBe(tiles(10));
  });
});

describe('a surge', () => {
  const chase = thing('surge', [0, 10, 4, 10], { travel: { x: tiles(70), y: 0 }, channel: 'a' });

  it('waits for its channel, and then catches a hero who stands still', () => {
    const room = scene({ things: [chase, lever(22)] }).play('600');
    expect(room.thing().right).toBe(tiles(4));
    room.play('20 right').until(({ hero }) => !hero.alive);
    expect(room.thing().right - room.hero.left).toBeLessThan(8);
    expect(room.count('surge')).toBeGreaterThan(3);
  });

  it('starts again its lead behind the checkpoint', () => {
    const room = scene({ things: [chase, lever(20), thing('checkpoint', [40, 18, 1, 2])] });
    room.play('110 right run', '1 restart');
    expect(room.hero.x - room.thing().right).toBeCloseTo(tiles(12), -1);
  });

  it('starts from its own place if the checkpoint came before its channel', () => {
    const room = scene({ things: [chase, lever(44), thing('checkpoint', [40, 18, 1, 2])] });
    expect(room.play('160 right run', '1 restart').thing().right).toBe(tiles(4));
  });

  it('stops at the end of its travel, and spares an invulnerable hero', () => {
    const room = scene({ things: [thing('surge', [10, 21, 20, 2], { travel: { x: 0, y: -tiles(5) } })] });
    expect(room.play('300 invulnerable').thing().top).toBe(tiles(16));
    expect([room.hero.alive, room.play('1').hero.alive]).toEqual([true, false]);
  });
});

describe('a saw', () => {
  it('kills a hero in its path', () => {
    const room = scene({ things: [thing('saw', [24, 18, 2, 2], { travel: { x: -tiles(8), y: 0 } })] });
    expect(room.play('120').count('death')).toBe(1);
  });

  it('is round, so its corners do no harm', () => {
    const room = scene({ things: [{ ...thing('saw', [20.5, 15, 4, 4]) }] }).play('30');
    expect([room.hero.overlaps(room.thing()), room.hero.alive]).toEqual([true, true]);
  });

  it('travels only while powered, if it has a channel', () => {
    const saw = thing('saw', [30, 10, 2, 2], { travel: { x: tiles(8), y: 0 }, channel: 'a' });
    const room = scene({ things: [saw, lever(22)] }).play('60');
    expect(room.thing().x).toBe(tiles(31));
    expect(room.play('90 right').thing().x).toBeGreaterThan(tiles(33));
  });
});
