import { describe, expect, it } from 'vitest';
import { type Direction, nearestToward } from '#ui/nearest';

const box = (left: number, top: number, width = 40) => ({ left, top, right: left + width, bottom: top + 20 });

const menu = {
  tabs: box(0, 0, 200),
  a1: box(0, 30),
  a2: box(50, 30),
  b1: box(0, 60),
  b2: box(50, 60),
  back: box(160, 90),
};

function press(from: keyof typeof menu, direction: Direction, wrap = true) {
  const others = Object.entries(menu).filter(([name]) => name !== from);
  const boxes = others.map(([, other]) => other);
  return others[nearestToward(menu[from], boxes, direction, wrap)]?.[0];
}

describe('moving about a menu', () => {
  it('keeps to its column in a grid', () => {
    expect([press('a2', 'down'), press('b1', 'up')]).toEqual(['b2', 'a1']);
  });

  it('reaches a row that is out of line', () => {
    expect([press('b1', 'down'), press('back', 'up')]).toEqual(['back', 'b2']);
  });

  it('stops at the end of a row', () => {
    expect([press('a1', 'right'), press('a2', 'right')]).toEqual(['a2', undefined]);
  });

  it('comes round from the bottom to the top, unless told not to', () => {
    expect([press('back', 'down'), press('tabs', 'up'), press('back', 'down', false)]).toEqual([
      'tabs',
      'back',
      undefined,
    ]);
  });
});
