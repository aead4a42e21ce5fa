import { describe, expect, it } from 'vitest';
import { place } from '#audio/placement';

const at = (type, x, dy = 0) =>
  place({ type, source: 1, x: 1000 + x, y: 500, dx: 0, dy }, { x: 1000, y: 500 });

describe('placing a sound', () => {
  it('pans toward its side, but never into one ear alone', () => {
    expect(at('fire', 0)).toEqual({ gain: 1, pan: 0 });
    expect(at('fire', -160).pan).toBeLessThan(-0.2);
    expect(at('fire', 5000).pan).toBeCloseTo(0.7);
  });

  it('fades to nothing beyond the picture, warnings last', () => {
    expect(at('enemyFire', 320).gain).toBeGreaterThan(0.7);
    expect(at('enemyFire', 540).gain).toBe(0);
    expect(at('windUp', 540).gain).toBeGreaterThan(0);
  });

  it.each(['echoPop', 'echoCall', 'echoFading', 'echoBroken', 'respawn', 'timerTick'])(
    'plays %s in full however far the camera is',
    (type) => {
      expect(at(type, 5000).gain).toBe(1);
    },
  );

  it('makes a hard landing louder than a gentle one', () => {
    expect(at('land', 0, 380).gain).toBeGreaterThan(2 * at('land', 0, 60).gain);
  });
});
