import { reverberate } from '../synth/reverb';
import {
  type AudioChannels,
  amplify,
  fromDecibels,
  hertz,
  loudness,
  mixInto,
  type Signal,
  samplesIn,
  setLevel,
} from '../synth/signal';
import { renderTones } from '../synth/tone';
import { type Note, readChords, readLine } from './notation';
import type { Score, Track } from './score';

/** Two loops of one length. The combat layer is mono and dry, which puts it in front of the rest. */
export interface RenderedScore {
  readonly base: AudioChannels;
  readonly combat: AudioChannels | null;
}

/** In decibels over the whole loop: below the cues, so that no warning is buried. */
const levels = { base: -26, combat: -28 };

const middleC = 60;

/** Notes off the beat are played this much lighter, so that a line does not sound mechanical. */
const offBeatStrength = 0.8;

/** Every note of one layer, by track, timed in bars from the start of the piece. */
function arrange(score: Score, layer: 'parts' | 'combat'): Map<Track, Note[]> {
  const notes = new Map<Track, Note[]>();
  let bar = 0;
  for (const section of score.sections) {
    const chords = readChords(section.chords);
    for (const [track, line] of section[layer] ?? []) {
      const read = readLine(line, chords, track.lowest ?? middleC);
      notes.set(track, [
        ...(notes.get(track) ?? []),
        ...read.map((note) => ({ ...note, start: note.start + bar })),
      ]);
    }
    bar += chords.length;
  }
  return notes;
}

/** Mixes a track's notes into each output at its gain. A note that recurs is synthesised once. */
function mixNotes(
  score: Score,
  track: Track,
  notes: readonly Note[],
  outputs: readonly [Signal, number][],
): void {
  const made = new Map<string, Signal>();
  for (const { start, length, pitch, strength } of notes) {
    const seconds = length * barSeconds(score);
    const key = `${pitch} ${seconds.toFixed(3)}`;
    const signal =
      made.get(key) ?? setLevel(renderTones(track.instrument(hertz(pitch), seconds)), track.level);
    made.set(key, signal);
    const accent = Number.isInteger(start * score.beatsPerBar) ? 1 : offBeatStrength;
    for (const [output, gain] of outputs) {
      if (gain > 0) mixInto(output, signal, samplesIn(start * barSeconds(score)), gain * strength * accent);
    }
  }
}

function barSeconds(score: Score): number {
  return (score.beatsPerBar * 60) / score.beatsPerMinute;
}

function normalise(channels: AudioChannels, seconds: number, decibels: number): AudioChannels {
  const level = channels.reduce((sum, signal) => sum + loudness(signal, seconds), 0) / channels.length;
  for (const signal of channels) amplify(signal, fromDecibels(decibels) / level);
  return channels;
}

export function renderScore(score: Score): RenderedScore {
  const bars = score.sections.reduce((sum, section) => sum + readChords(section.chords).length, 0);
  const seconds = bars * barSeconds(score);
  const silence = (): Signal => new Float32Array(samplesIn(seconds));

  const [left, right, reverbSend] = [silence(), silence(), silence()];
  for (const [track, notes] of arrange(score, 'parts')) {
    const { pan = 0, wet = 0 } = track;
    mixNotes(score, track, notes, [
      [left, Math.sqrt(1 - pan)],
      [right, Math.sqrt(1 + pan)],
      [reverbSend, wet],
    ]);
  }
  mixInto(left, reverberate(reverbSend, score.reverbSeconds, 'left'), 0, 1);
  mixInto(right, reverberate(reverbSend, score.reverbSeconds, 'right'), 0, 1);
  const base = normalise([left, right], seconds, levels.base);

  const combatTracks = arrange(score, 'combat');
  if (combatTracks.size === 0) return { base, combat: null };
  const combat = silence();
  for (const [track, notes] of combatTracks) mixNotes(score, track, notes, [[combat, 1]]);
  return { base, combat: normalise([combat], seconds, levels.combat) };
}
