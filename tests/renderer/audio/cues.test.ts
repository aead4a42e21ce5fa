import { describe, expect, it } from 'vitest';
import { rankLevels, renderCue } from '#audio/cues/cue';
import { cueOf } from '#audio/cues/echoed';
import { cueNames, cues } from '#audio/cues/index';
import { eventTypes } from '#game/events';
import { brightness, levels, peak, strengthOf } from './measure';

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

describe('a called echo', () => {
  it('is called with the three notes of the motif at once, and answered an octave above', () => {
    const { echoCall, echoPush } = rendered;
    const weakest = (pitches, ...stretch) =>
      Math.min(...pitches.map((pitch) => strengthOf(pitch, ...stretch)));
    const motif = [587, 880, 1175];
    expect(weakest(motif, echoCall, 0, 0.05)).toBeGreaterThan(5 * weakest(motif, echoPush, 0, 0.05));
    expect(strengthOf(2349, echoCall, 0.3, 0.4)).toBeGreaterThan(5 * strengthOf(2349, echoCall, 0.05, 0.15));
  });

  it.each(['step', 'jump', 'land', 'fire', 'fireCharged', 'block'])(
    'makes a %s that is quieter and duller than the hero’s, and lingers',
    (type) => {
      const name = cueOf({ type, byEcho: true });
      expect(cueOf({ type })).toBe(type);
      expect(loudest(name)).toBeLessThan(loudest(type) - 2);
      expect(brightness(rendered[name])).toBeLessThan(brightness(rendered[type]));
      const lingering = (cue) => (levels(rendered[cue], 0.13)[2] ?? -200) - loudest(cue);
      expect(lingering(name)).toBeGreaterThan(lingering(type) + 3);
    },
  );

  it('has footsteps that come back twice', () => {
    const heard = levels(rendered['echoed step'], 0.026);
    for (const repeat of [5, 10]) expect(heard[repeat]).toBeGreaterThan(heard[repeat - 1] + 3);
  });

  it('fades softly and breaks sharply', () => {
    const onset = (name) => levels(rendered[name], 1 / 60)[0] - loudest(name);
    expect(onset('echoBroken')).toBeGreaterThan(onset('echoFaded') + 12);
    expect(brightness(rendered.echoBroken)).toBeGreaterThan(3 * brightness(rendered.echoFaded));
  });
});
