import { describe, expect, test } from 'vitest';
import { defaultControls } from '#controls/controls';
import { Desk } from '#support/desk';

describe('Retry', () => {
  test('fills while it is held, and is asked for once, in under half a second', async () => {
    const desk = new Desk();
    desk.keyDown('Backspace');
    expect(await desk.heard(11)).toEqual([]);
    expect(desk.input.retryShare).toBeCloseTo(0.5, 1);
    expect(await desk.heard(14)).toEqual(['retry']);
    expect([await desk.heard(120), desk.input.retryShare]).toEqual([[], undefined]);
  });

  test('short holds do not add up', async () => {
    const desk = new Desk();
    for (let tries = 0; tries < 3; tries++) {
      desk.keyDown('Backspace');
      expect(await desk.heard(15)).toEqual([]);
      desk.keyUp('Backspace');
    }
    expect([await desk.heard(60), desk.input.retryShare]).toEqual([[], undefined]);
  });

  test('the Backspace that closes a menu does not retry, however long it stays down', async () => {
    const desk = new Desk();
    desk.mode = 'menu';
    desk.keyDown('Backspace');
    expect(await desk.heard()).toEqual(['back']);
    desk.mode = 'play';
    expect(await desk.heard(60)).toEqual([]);
  });

  test('a pause ends the hold', async () => {
    const desk = new Desk();
    desk.keyDown('Backspace');
    await desk.frames(10);
    desk.mode = 'menu';
    await desk.frames(30);
    desk.mode = 'play';
    expect(await desk.heard(60)).toEqual([]);
  });
});

test('player two can ask for either, on a pad', async () => {
  const desk = new Desk();
  desk.settings.controls = defaultControls;
  const pad = await desk.plug(0);
  desk.input.join(0);
  await desk.frames(3);
  pad.hold('rightStickPress');
  expect(await desk.heard(25)).toEqual(['retry']);
  pad.hold('leftStickPress');
  expect(await desk.heard(2)).toEqual(['survey']);
  desk.mode = 'survey';
  pad.axes[3] = -1;
  await desk.frames();
  expect([desk.input.holdsSurvey, desk.input.pan.y]).toEqual([true, -1]);
});

describe('Survey', () => {
  test('Tab asks for it, and does not move the focus', async () => {
    const desk = new Desk();
    expect(desk.keyDown('Tab')).toBe(false);
    expect(await desk.heard(5)).toEqual(['survey']);
  });

  test('what was held before it goes on, and what is pressed in it never reaches the hero', async () => {
    const desk = new Desk();
    desk.keyDown('KeyJ');
    await desk.play();
    desk.mode = 'survey';
    desk.keyDown('KeyA');
    desk.tapKey('KeyE');
    await desk.frames(3);
    expect(desk.input.pan).toEqual({ x: -1, y: 0 });
    desk.mode = 'play';
    expect(await desk.play()).toBe('fire');
  });

  test('a pointer near an edge pans only once it has been moved', async () => {
    const desk = new Desk();
    const moveTo = (clientX, clientY) => desk.fire('pointermove', { clientX, clientY });
    moveTo(1380, 100);
    moveTo(1380, 300);
    await desk.frames();
    desk.mode = 'survey';
    await desk.frames();
    expect(desk.input.pan).toEqual({ x: 0, y: 0 });
    moveTo(1380, 360);
    await desk.frames();
    expect(desk.input.pan).toEqual({ x: 1, y: 0 });
  });
});
