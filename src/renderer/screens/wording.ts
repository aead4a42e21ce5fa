import { partOf } from '#level/campaign';
import { duetIds } from '#level/duets';
import type { Level } from '#level/level';
import { nameOfLevel } from '#level/level-words';
import { trialIds } from '#level/trials';
import { ticksPerSecond } from '#shared/units';
import { formatNumber, t } from '#words';

const numerals = ['I', 'II', 'III', 'IV'];

/** Where a level lies, such as "The Cistern - II" or, by its place in order of play, "Trial 7". Other levels lie nowhere. */
export function placeOf(id: string): string | undefined {
  if (trialIds.includes(id)) return t('Trial {number}', { number: trialIds.indexOf(id) + 1 });
  if (duetIds.includes(id)) return t('Duet {number}', { number: duetIds.indexOf(id) + 1 });
  const part = partOf(id);
  if (!part) return undefined;
  const numeral = numerals[part.levels.indexOf(id)];
  // Translators: a part of the campaign, and the Roman numeral of a level in it or else its boss.
  return numeral
    ? t('{part} - {numeral}', { part: part.name, numeral })
    : t('{part} - Guardian', { part: part.name });
}

/** A place and the name of the level there, once that has been read. */
export function placeAndName(place: string, level: Level | undefined): string {
  return level ? t('{place}: {name}', { place, name: nameOfLevel(level) }) : place;
}

/** Phrases that have no full stops of their own, one after another. */
export function inPhrases(phrases: readonly string[]): string {
  // Translators: two phrases, such as a level's name and its best time.
  return phrases.reduce((first, second) => (first ? t('{first}. {second}', { first, second }) : second), '');
}

/** Such as `3:07.25`, or with hours `1:03:07.25`. It rounds down, as a stopwatch does. */
export function formatTime(ticks: number, decimals = 2): string {
  const seconds = Math.floor(ticks / ticksPerSecond);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => formatNumber(value, { minimumIntegerDigits: 2 });
  const lead =
    minutes < 60 ? formatNumber(minutes) : `${formatNumber(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
  const steps = 10 ** decimals;
  const fraction = Math.floor(((ticks % ticksPerSecond) * steps) / ticksPerSecond) / steps;
  return `${lead}:${formatNumber((seconds % 60) + fraction, { minimumIntegerDigits: 2, minimumFractionDigits: decimals })}`;
}

/** Chinese, Japanese and Korean characters, with their punctuation. */
export const wideCharacters = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\uFF01-\uFF60]/gu;

/** A text's length in Latin letters. A wide character takes the room of two, and as long to read. */
export function lengthOf(text: string): number {
  return [...text].length + (text.match(wideCharacters)?.length ?? 0);
}

const charactersPerSecond = 15;
/** The time it takes to notice that there is something to read. */
const glanceSeconds = 1.5;

export function ticksToRead(text: string): number {
  return (glanceSeconds + lengthOf(text) / charactersPerSecond) * ticksPerSecond;
}
