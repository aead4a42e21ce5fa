import { readFileSync } from 'node:fs';
import { readMap } from '#editing/read-map';
import { kinds } from '#game/world/kinds';
import { readLevel } from '#level/read-level';

export const sourceOf = (id) => readFileSync(`resources/levels/${id}.tmx`, 'utf8');
export const starter = sourceOf('starter');

export function open(text, others = {}) {
  const reading = readMap('map.tmx', (path) => ({ 'map.tmx': text, ...others })[path], kinds);
  if ('problems' in reading) throw new Error(reading.problems.join('\n'));
  return reading;
}

export const levelIn = (text) =>
  readLevel('Untitled.tmx', (path) => (path === 'Untitled.tmx' ? text : undefined), kinds);
