import { kinds } from '#game/world/kinds';
import { describeProblem } from '#level/problem';
import { readLevel } from '#level/read-level';

/** Four by three tiles: a one-way ledge, spikes and water over a floor. */
export const tiles = [0, 0, 0, 2, 0, 0, 3, 4, 1, 1, 1, 1];
export const cells = [0, 0, 0, 2, 0, 0, 4, 8, 1, 1, 1, 1];

export const spawnAndExit =
  '<object id="1" type="spawn" x="8" y="32"/><object id="2" type="exit" x="16" y="0" width="16" height="32"/>';

export const tileLayer = (data = `<data encoding="csv">${tiles}</data>`) =>
  `<layer name="Ground" width="4" height="3">${data}</layer>`;

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

export const object = (type, values = {}, place = 'x="16" y="0" width="16" height="32"', id = 3) =>
  `<object id="${id}" type="${type}" ${place}>${properties(values)}</object>`;

export function tmx({
  size = 'width="4" height="3"',
  head = '',
  tilesets = '<tileset firstgid="1" source="pushdown.tsj"/>',
  layers = tileLayer(),
  base = spawnAndExit,
  objects = '',
} = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
${head}${tilesets}${layers}
<objectgroup name="Things">${base}${objects}</objectgroup>
</map>`;
}

export const read = (map, others = {}) =>
  readLevel('maps/sample.tmx', (path) => ({ 'maps/sample.tmx': map, ...others })[path], kinds);

export const problemsOf = (map, others = {}) => read(map, others).problems.map(describeProblem);

/** Throws unless the level opens. */
export function warningsOf(map, others = {}) {
  levelOf(map, others);
  return read(map, others).warnings.map(describeProblem);
}

export function levelOf(map, others = {}) {
  const { level, problems } = read(map, others);
  if (!level) throw new Error(problems.map(describeProblem).join('\n'));
  return level;
}

/** A zstd frame that holds `bytes` in raw blocks. Node 20 has no zstd of its own. */
export function zstdFrame(bytes) {
  const blockSize = 1 << 17;
  const parts = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38])];
  for (let at = 0; at < bytes.length; at += blockSize) {
    const block = bytes.subarray(at, at + blockSize);
    const header = Buffer.alloc(3);
    header.writeUIntLE((block.length << 3) | Number(at + blockSize >= bytes.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}
