import { beforeAll, describe, expect, it } from 'vitest';
import { readChords, readLine } from '#audio/music/notation';
import { renderScore } from '#audio/music/render-score';
import { scores } from '#audio/music/scores/index';
import { sampleRate } from '#audio/synth/signal';
import { zones } from '#level/zones';
import { brightness, decibels, levels, peak, rms } from './measure';

describe.each(Object.entries(scores))('the %s music', (name, score) => {
  let base: readonly Float32Array[];
  let combat: Float32Array | undefined;
  beforeAll(() => {
    const performance = renderScore(score);
    base = performance.base;
    combat = performance.combat?.[0];
  }, 60_000);

  it('lasts a minute or more, with a combat layer of the same length if levels are played to it', () => {
    expect(base[0].length / sampleRate).toBeGreaterThanOrEqual(60);
    expect(combat?.length).toBe([...zones, 'return'].includes(name) ? base[0].length : undefined);
  });

  it('sits at the common level in both ears, and never drops out or blares', () => {
    for (const signal of base) {
      expect(Math.abs(decibels(rms(signal)) + 25)).toBeLessThan(1.5);
      expect(Math.min(...levels(signal, 2))).toBeGreaterThan(-35);
      expect(Math.max(...levels(signal, 2))).toBeLessThan(-20);
    }
  });

  it('is neither clipped nor harsh with every layer playing', () => {
    for (const signal of base) {
      const full = signal.map((sample, index) => sample + (combat?.[index] ?? 0));
      expect(peak(full)).toBeLessThan(0.9);
      expect(brightness(full)).toBeLessThan(2000);
    }
  });

  it('loops with no step larger than those around the seam', () => {
    for (const signal of combat ? [...base, combat] : base) {
      const around = [...signal.subarray(-64), ...signal.subarray(0, 64)];
      const steps = around.slice(1).map((sample, index) => Math.abs(sample - around[index]));
      expect(steps[63]).toBeLessThanOrEqual(Math.max(...steps.toSpliced(63, 1)));
    }
  });

  it('puts a note of the chord on every first beat and every long note', () => {
    const clashes = score.sections.flatMap((section) => {
      const chords = readChords(section.chords);
      return section.parts
        .filter(([, line]) => /[A-G]/.test(line))
        .flatMap(([, line]) => readLine(line, chords, 60))
        .filter((note) => Number.isInteger(note.start) || note.length >= 0.375)
        .filter(({ start, pitch }) => {
          const { root, intervals } = chords[Math.floor(start)];
          return !intervals.includes((pitch - root) % 12);
        })
        .map((note) => `bar ${note.start + 1} of ${section.chords}`);
    });
    expect(clashes).toEqual([]);
  });

  it('states the motif: up a fifth, then up to the octave', () => {
    const tunes = score.sections.flatMap(({ chords, parts }) =>
      parts
        .filter(([, line]) => /[A-G]/.test(line))
        .map(([, line]) => readLine(line, readChords(chords), 60)),
    );
    const openings = tunes.map((notes) => notes.slice(0, 3).map((note) => note.pitch - notes[0].pitch));
    expect(openings).toContainEqual([0, 7, 12]);
  });
});
