import { partOf } from '#level/campaign';
import { ticksPerSecond } from '#shared/units';

const numerals = ['I', 'II', 'III', 'IV'];

/** Where a campaign level lies, such as "The Cistern II". Other levels lie nowhere. */
export function placeOf(id: string): string | undefined {
  const part = partOf(id);
  return part && `${part.name} - ${id === part.boss ? 'Guardian' : numerals[part.levels.indexOf(id)]}`;
}

/** Such as `3:07.25`, or with hours `1:03:07.25`. It rounds down, as a stopwatch does. */
export function formatTime(ticks: number, decimals = 2): string {
  const seconds = Math.floor(ticks / ticksPerSecond);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number, digits = 2): string => String(value).padStart(digits, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  const fraction = Math.floor(((ticks % ticksPerSecond) * 10 ** decimals) / ticksPerSecond);
  return `${lead}:${pad(seconds % 60)}${decimals > 0 ? `.${pad(fraction, decimals)}` : ''}`;
}

const charactersPerSecond = 15;
/** The time it takes to notice that there is something to read. */
const glanceSeconds = 1.5;

export function ticksToRead(text: string): number {
  return (glanceSeconds + text.length / charactersPerSecond) * ticksPerSecond;
}
