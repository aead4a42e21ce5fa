import { expect, test } from 'vitest';
import { cues } from '#audio/cues/index';
import { SoundCaptions, soundNames } from '#screens/hud/sound-captions';
import { scene } from '#support/scene';
import { t } from '#words';

test('every sound that warns has a caption', () => {
  const warnings = Object.keys(cues).filter((type) => cues[type].warning);
  expect(warnings).toContain('windUp');
  expect(warnings.filter((type) => !soundNames[type])).toEqual([]);
});

function hearing() {
  const { world, hero } = scene();
  const captions = new SoundCaptions();
  return (ticks, ...sounds) => {
    const events = sounds.map(([type, x, y]) => ({ type, x: hero.x + x, y: hero.middleY + y }));
    world.tick += ticks;
    captions.hear({ tick: world.tick, events }, hero);
    return captions.shown(world).map(({ name, across, down }) => [t(name), across, down]);
  };
}

test('a caption says which way the sound lies, and goes after two seconds', () => {
  const after = hearing();
  const both = [
    ['Attack coming', -1, 0],
    ['Laser hums', 1, -1],
  ];
  expect(after(1, ['windUp', -100, 10], ['laserWindUp', 400, -100], ['jump', 0, 0])).toEqual(both);
  expect(after(119)).toEqual(both);
  expect(after(1)).toEqual([]);
});

test('a sound that is too far off to be heard has none, and one that repeats keeps its line', () => {
  const after = hearing();
  expect(after(1, ['windUp', 2000, 0])).toEqual([]);
  after(1, ['timerTick', 0, 0], ['surge', 0, 200]);
  expect(after(30, ['timerTick', 0, 0]).map(([name]) => name)).toEqual(['Timer ticks', 'Surge rumbles']);
});
