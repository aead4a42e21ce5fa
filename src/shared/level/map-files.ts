import { extname } from 'pathe';

/** Whether a file of this name may be a map. Tiled saves under all four endings. */
export function isMapFile(name: string): boolean {
  return /\.(tmx|tmj|xml|json)$/i.test(name);
}

/** The endings of the only files that a map can make the game open. */
export const linkEndings = {
  tileset: ['.tsj', '.tsx', '.json', '.xml'],
  template: ['.tx', '.tj', '.json', '.xml'],
};

/** Whether a file of this name may be a tileset or a template. */
export function isLinkableFile(name: string): boolean {
  return Object.values(linkEndings).flat().includes(extname(name).toLowerCase());
}

/**
 * Whether a file is a map, even a broken one. Tilesets and much else end in .xml and .json too, so for
 * those `read` is asked for the text.
 */
export function holdsMap(name: string, read: () => string | undefined): boolean {
  if (!isMapFile(name)) return false;
  if (/\.tm[xj]$/i.test(name)) return true;
  try {
    return /<map\s|"tilesets"\s*:/.test(read() ?? '');
  } catch {
    // It may be one, and opening it tells the player why it cannot be read.
    return true;
  }
}
