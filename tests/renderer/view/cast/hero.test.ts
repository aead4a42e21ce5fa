import { expect, test } from 'vitest';
import { thing } from '#support/scene';
import { echoTones } from '#view/art/palette';
import { emerald, scarlet } from '#view/cast/materials';
import { pixelsOf, Rehearsal, recorder } from './rehearsal';

const clipsOf = (poses) => poses.map(({ clip }) => clip).filter((clip, at, all) => clip !== all[at - 1]);
const coloursOf = (painter) => new Set(pixelsOf(painter).values());

test('Fire plays over legs that go on running', () => {
  const poses = new Rehearsal().play('30 right run').watch('6 right run fire');
  expect(poses.map(({ clip, upper }) => `${upper} over ${clip}`)).toEqual(Array(6).fill('Fire over Run'));
  expect(poses[5].ticks - poses[0].ticks).toBe(5);
});

test('Block plays over a crouch', () => {
  expect(new Rehearsal().play('10 down', '5 down block').pose).toMatchObject({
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
  expect(clipsOf(new Rehearsal().play(...before).watch(line))).toEqual(clips);
});

test('a join never holds up what the player asks for', () => {
  expect(new Rehearsal().play('10 down', '1', '1 jump').pose.clip).toBe('Jump');
});

test('player two is drawn in other colours', () => {
  const stage = new Rehearsal().play('5');
  expect(coloursOf(stage.frame())).toContain(scarlet[1]);
  expect(coloursOf(stage.frame())).not.toContain(emerald[1]);
  expect(coloursOf(stage.play('5 left | right').frame())).toContain(emerald[1]);
});

test('the scarf trails behind a run, whichever way it goes', () => {
  for (const [way, side] of [
    ['right', -1],
    ['left', 1],
  ]) {
    const stage = new Rehearsal().play(`50 ${way} run`);
    const cloth = stage.frame().rectangles.filter((values) => values[4] === scarlet[1]);
    expect((cloth.at(-1)[0] - stage.hero.x) * side).toBeGreaterThan(20);
  }
});

test('an echo stays frozen in the shape of the move it holds', () => {
  const image = (stage) => [...pixelsOf({ sprites: stage.frame().sprites.slice(0, 6) })];
  const stage = new Rehearsal().play('10 right jump');
  const living = image(stage);
  const frozen = image(stage.play('1 push', '20 left'));
  expect(frozen.map(([place]) => place)).toEqual(living.map(([place]) => place));
  expect(frozen.map(([, colour]) => colour)).toContain(echoTones[1]);
  expect(image(stage.play('30 left'))).toEqual(frozen);
});

test('the top echo is pointed at from the edge of the picture when it is out of sight', () => {
  const stage = new Rehearsal().play('1 push', '200 right run');
  const view = { left: stage.hero.x - 320, top: 100, width: 640, height: 360 };
  const seen = stage.frame(1, recorder(view)).sprites.filter(({ x }) => x > view.left && x < view.left + 32);
  expect(coloursOf({ sprites: seen })).toContain(echoTones[2]);
});

test('the pointer to an echo that is above and to the left keeps out from under the HUD', () => {
  const stage = new Rehearsal().play('1 push');
  const view = { left: stage.hero.x + 320, top: stage.hero.y + 180, width: 640, height: 360 };
  const [pointer] = stage.frame(1, recorder(view)).sprites.filter(({ x }) => x > view.left);
  expect(pointer.x - view.left).toBeGreaterThan(130);
  expect(pointer.y - view.top).toBeGreaterThan(60);
});

test('a pose that has been through JSON is drawn as a translucent ghost, even with names unknown', () => {
  const stage = new Rehearsal().play('20 right run', '2 right run fire');
  const stored = JSON.parse(JSON.stringify(stage.pose));
  for (const pose of [stored, { ...stored, clip: 'Moonwalk', upper: 'constructor', gear: 'toString' }]) {
    stage.cast.ghost = pose;
    const ghost = stage
      .play('1')
      .frame()
      .sprites.filter(({ style }) => style.alpha === 0.5);
    expect(ghost).toHaveLength(6);
  }
});

test('nobody flashes more than three times a second, and not at all with flashes off', () => {
  for (const flash of [1, 0]) {
    const stage = new Rehearsal({ things: [thing('bulwark', [24, 19], { facing: 1 })] });
    stage.cast.flash = flash;
    const figures = { bulwark: [], hero: [] };
    for (let tick = 0; tick < 60; tick++) {
      stage.world.step([{ held: 0, aim: null }]);
      if (tick % 8 === 0) {
        stage.world.entity(10).announce('enemyHit');
        stage.hero.announce('hurt');
      }
      stage.cast.step(stage.world);
      const tinted = stage.frame().sprites.filter(({ style }) => style.solid !== undefined);
      figures.bulwark.push(tinted[0].style.solid);
      figures.hero.push(tinted.at(-1).style.solid);
    }
    for (const levels of Object.values(figures)) {
      expect(levels.filter((level, at) => level > (levels[at - 1] ?? 0))).toHaveLength(3 * flash);
    }
  }
});
