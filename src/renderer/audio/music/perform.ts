import { reverberate } from '../synth/reverb';
import {
  amplify,
  type Channels,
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
import type { Player, Score } from './score';

/** Two loops of one length. The combat layer is mono and dry, which puts it in front of the rest. */
export interface Performance {
  readonly base: Channels;
  readonly combat: Channels | null;
}

/** In decibels over the whole loop: below the cues, so that no warning is buried. */
const levels = { base: -26, combat: -28 };

const middleC = 60;

/** Notes off the beat are played this much lighter, which gives a line its lilt. */
const offBeatStrength = 0.8;

/** Every note of one layer, by player, timed in bars from the start of the piece. */
function arrange(score: Score, layer: 'parts' | 'combat'): Map<Player, Note[]> {
  const notes = new Map<Player, Note[]>();
  let bar = 0;
  for (const section of score.sections) {
    const chords = readChords(section.chords);
    for (const [player, line] of section[layer] ?? []) {
      const read = readLine(line, chords, player.lowest ?? middleC);
      notes.set(player, [
        ...(notes.get(player) ?? []),
        ...read.map((note) => ({ ...note, start: note.start + bar })),
      ]);
    }
    bar += chords.length;
  }
  return notes;
}

/** Plays a player's notes into each track at its gain. A note that recurs is synthesised once. */
function play(
  score: Score,
  player: Player,
  notes: readonly Note[],
  tracks: readonly [Signal, number][],
): void {
  const made = new Map<string, Signal>();
  for (const { start, length, pitch, strength } of notes) {
    const seconds = length * barSeconds(score);
    const key = `${pitch} ${seconds.toFixed(3)}`;
    const signal =
      made.get(key) ?? setLevel(renderTones(player.instrument(hertz(pitch), seconds)), player.level);
    made.set(key, signal);
    const accent = Number.isInteger(start * score.beatsPerBar) ? 1 : offBeatStrength;
    for (const [track, gain] of tracks) {
      if (gain > 0) mixInto(track, signal, samplesIn(start * barSeconds(score)), gain * strength * accent);
    }
  }
}

function barSeconds(score: Score): number {
  return (score.beatsPerBar * 60) / score.beatsPerMinute;
}

function master(channels: Channels, seconds: number, decibels: number): Channels {
  const level = channels.reduce((sum, signal) => sum + loudness(signal, seconds), 0) / channels.length;
  for (const signal of channels) amplify(signal, fromDecibels(decibels) / level);
  return channels;
}

export function perform(score: Score): Performance {
  const bars = score.sections.reduce((sum, section) => sum + readChords(section.chords).length, 0);
  const seconds = bars * barSeconds(score);
  const silence = (): Signal => new Float32Array(samplesIn(seconds));

  const [left, right, room] = [silence(), silence(), silence()];
  for (const [player, notes] of arrange(score, 'parts')) {
    const { pan = 0, wet = 0 } = player;
    play(score, player, notes, [
      [left, Math.sqrt(1 - pan)],
      [right, Math.sqrt(1 + pan)],
      [room, wet],
    ]);
  }
  mixInto(left, reverberate(room, score.roomSeconds, 'left'), 0, 1);
  mixInto(right, reverberate(room, score.roomSeconds, 'right'), 0, 1);
  const base = master([left, right], seconds, levels.base);

  const fighters = arrange(score, 'combat');
  if (fighters.size === 0) return { base, combat: null };
  const combat = silence();
  for (const [player, notes] of fighters) play(score, player, notes, [[combat, 1]]);
  return { base, combat: master([combat], seconds, levels.combat) };
}
