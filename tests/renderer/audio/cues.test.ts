import { describe, expect, it } from 'vitest';
import { rankLevels, renderCue } from '#audio/cues/cue';
import { cueNames, cues } from '#audio/cues/index';
import { eventTypes } from '#game/events';
import { brightness, levels, peak } from './measure';

const rendered = Object.fromEntries(cueNames.map((name) => [name, renderCue(cues[name])]));
const loudest = (name) => Math.max(...levels(rendered[name], 0.1));

describe('the cues', () => {
  it('cover every event, each with a recipe of its own', () => {
    expect(cueNames).toEqual(expect.arrayContaining([...eventTypes]));
    expect(new Set(cueNames.map((name) => JSON.stringify(cues[name].tones))).size).toBe(cueNames.length);
  });

  it.each(cueNames)('%s sits at the level of its rank, unclipped, unharsh and with no click', (name) => {
    const signal = rendered[name];
    expect(Math.abs(loudest(name) - rankLevels[cues[name].rank])).toBeLessThan(3.5);
    expect(peak(signal)).toBeLessThan(0.9);
    expect(brightness(signal)).toBeLessThan(4500);
    expect(Math.abs(signal[0])).toBeLessThan(0.001);
    expect(peak(signal.subarray(-32))).toBeLessThan(0.001);
  });

  it.each(cueNames.filter((name) => /windUp/i.test(name)))(
    '%s is a warning, heard from its first tick',
    (name) => {
      expect(cues[name].warning).toBe(true);
      expect(levels(rendered[name], 1 / 60)[0]).toBeGreaterThan(loudest(name) - 6);
    },
  );

  it('set the unblockable wind-up louder than the ordinary one, and far lower', () => {
    expect(loudest('windUpUnblockable')).toBeGreaterThan(loudest('windUp'));
    expect(brightness(rendered.windUpUnblockable)).toBeLessThan(brightness(rendered.windUp) / 1.5);
  });

  it('make a parry louder, brighter and longer than a block', () => {
    expect(loudest('parry')).toBeGreaterThan(loudest('block') + 3);
    expect(brightness(rendered.parry)).toBeGreaterThan(brightness(rendered.block) * 1.5);
    expect(rendered.parry.length).toBeGreaterThan(rendered.block.length * 4);
  });

  it('make a push rise and a pop fall', () => {
    const rise = (signal) => brightness(signal.subarray(3500, 5500)) / brightness(signal.subarray(0, 1200));
    expect(rise(rendered.echoPush)).toBeGreaterThan(1.3);
    expect(rise(rendered.echoPop)).toBeLessThan(1 / 1.3);
  });
});
