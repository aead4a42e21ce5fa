import { expect, test } from 'vitest';
import { thing } from '#support/scene';
import { echoTones } from '#view/art/palette';
import { emerald, scarlet } from '#view/cast/materials';
import { CastHarness, pixelsOf, recordingPainter } from './harness';

const clipsOf = (poses) => poses.map(({ clip }) => clip).filter((clip, at, all) => clip !== all[at - 1]);
const coloursOf = (painter) => new Set(pixelsOf(painter).values());

test('Fire plays over legs that go on running', () => {
  const poses = new CastHarness().play('30 right run').watch('6 right run fire');
  expect(poses.map(({ clip, upper }) => `${upper} over ${clip}`)).toEqual(Array(6).fill('Fire over Run'));
  expect(poses[5].ticks - poses[0].ticks).toBe(5);
});

test('Block plays over a crouch', () => {
  expect(new CastHarness().play('10 down', '5 down block').pose).toMatchObject({
    clip: 'Crouch',
    upper: 'Block',
  });
});

test.each([
  [['10 jump'], '70', ['Jump', 'Fall', 'land', 'Idle']],
  [['10 down'], '20', ['standUp', 'Idle']],
  [['30 right run'], '20', ['halt', 'Idle']],
  [['5', '1 left'], '20', ['turn', 'Idle']],
])('after %j a short clip leads into Idle', (before, line, clips) => {
  expect(clipsOf(new CastHarness().play(...before).watch(line))).toEqual(clips);
});

test('a link clip never delays what the player asks for', () => {
  expect(new CastHarness().play('10 down', '1', '1 jump').pose.clip).toBe('Jump');
});

test('player two is drawn in other colours', () => {
  const harness = new CastHarness().play('5');
  expect(coloursOf(harness.frame())).toContain(scarlet[1]);
  expect(coloursOf(harness.frame())).not.toContain(emerald[1]);
  expect(coloursOf(harness.play('5 left | right').frame())).toContain(emerald[1]);
});

test('the scarf trails behind a run, whichever way it goes', () => {
  for (const [way, side] of [
    ['right', -1],
    ['left', 1],
  ]) {
    const harness = new CastHarness().play(`50 ${way} run`);
    const cloth = harness.frame().rectangles.filter((values) => values[4] === scarlet[1]);
    expect((cloth.at(-1)[0] - harness.hero.x) * side).toBeGreaterThan(20);
  }
});

test('an echo stays frozen in the shape of the move it holds', () => {
  const image = (harness) => [...pixelsOf({ sprites: harness.frame().sprites.slice(0, 6) })];
  const harness = new CastHarness().play('10 right jump');
  const living = image(harness);
  const frozen = image(harness.play('1 push', '20 left'));
  expect(frozen.map(([place]) => place)).toEqual(living.map(([place]) => place));
  expect(frozen.map(([, colour]) => colour)).toContain(echoTones[1]);
  expect(image(harness.play('30 left'))).toEqual(frozen);
});

test('the top echo is pointed at from the edge of the picture when it is out of sight', () => {
  const harness = new CastHarness().play('1 push', '200 right run');
  const view = { left: harness.hero.x - 320, top: 100, width: 640, height: 360 };
  const seen = harness
    .frame(1, recordingPainter(view))
    .sprites.filter(({ x }) => x > view.left && x < view.left + 32);
  expect(coloursOf({ sprites: seen })).toContain(echoTones[2]);
});

test('the pointer to an echo that is above and to the left keeps out from under the HUD', () => {
  const harness = new CastHarness().play('1 push');
  const view = { left: harness.hero.x + 320, top: harness.hero.y + 180, width: 640, height: 360 };
  const [pointer] = harness.frame(1, recordingPainter(view)).sprites.filter(({ x }) => x > view.left);
  expect(pointer.x - view.left).toBeGreaterThan(130);
  expect(pointer.y - view.top).toBeGreaterThan(60);
});

test('a pose that has been through JSON is drawn as a translucent ghost, even with names unknown', () => {
  const harness = new CastHarness().play('20 right run', '2 right run fire');
  const stored = JSON.parse(JSON.stringify(harness.pose));
  for (const pose of [stored, { ...stored, clip: 'Moonwalk', upper: 'constructor', gear: 'toString' }]) {
    harness.cast.ghost = pose;
    const ghost = harness
      .play('1')
      .frame()
      .sprites.filter(({ style }) => style.alpha === 0.5);
    expect(ghost).toHaveLength(6);
  }
});

test('nobody flashes more than three times a second, and not at all with flashes off', () => {
  for (const flash of [1, 0]) {
    const harness = new CastHarness({ things: [thing('bulwark', [24, 19], { facing: 1 })] });
    harness.cast.flash = flash;
    const figures = { bulwark: [], hero: [] };
    for (let tick = 0; tick < 60; tick++) {
      harness.world.step([{ held: 0, aim: null }]);
      if (tick % 8 === 0) {
        harness.world.entity(10).announce('enemyHit');
        harness.hero.announce('hurt');
      }
      harness.cast.step(harness.world);
      const tinted = harness.frame().sprites.filter(({ style }) => style.solid !== undefined);
      figures.bulwark.push(tinted[0].style.solid);
      figures.hero.push(tinted.at(-1).style.solid);
    }
    for (const levels of Object.values(figures)) {
      expect(levels.filter((level, at) => level > (levels[at - 1] ?? 0))).toHaveLength(3 * flash);
    }
  }
});
