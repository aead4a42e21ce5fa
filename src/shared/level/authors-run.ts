import type { TiledDocument } from './tiled/document';

/** The author's own run is a replay in a property of this layer. Tiled keeps it, and older games pass over it. */
// Not translated: files are read by this name.
export const runLayer = { name: "Author's run", property: 'replay' };

export function authorsRunIn({ layers }: TiledDocument<'map'>): string | undefined {
  const layer = layers.find(({ name }) => name === runLayer.name);
  const value = layer?.properties.find(({ name }) => name === runLayer.property)?.value;
  return typeof value === 'string' ? value : undefined;
}
