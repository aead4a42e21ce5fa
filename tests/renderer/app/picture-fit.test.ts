import { describe, expect, it } from 'vitest';
import { fitPicture } from '#app/picture-fit';

const window = (innerWidth: number, innerHeight: number, devicePixelRatio = 1) => ({
  innerWidth,
  innerHeight,
  devicePixelRatio,
});

describe('fitting the picture to the window', () => {
  it('fills one way and is centred the other', () => {
    expect(fitPicture(window(1600, 1200), 'fit')).toEqual({ left: 0, top: 150, scale: 2.5 });
  });

  it('keeps to whole pixels when asked', () => {
    expect(fitPicture(window(1600, 1200), 'whole-pixels')).toEqual({ left: 160, top: 240, scale: 2 });
  });

  it("counts the display's pixels when the system scales windows", () => {
    const { scale } = fitPicture(window(1536, 864, 1.25), 'whole-pixels');
    expect(scale * 1.25).toBe(3);
  });

  it('shrinks into a window smaller than the picture', () => {
    expect(fitPicture(window(320, 300), 'whole-pixels').scale).toBe(0.5);
  });
});
