/** Starts the id of every level that does not ship with the game. */
export const customPrefix = 'custom:';

/** Follows `customPrefix` in the id of a map that is sought only beside the replay last opened. */
export const besideReplay = './';

/**
 * What a player calls a level: a custom one's path in the levels folder, or the file name of one from elsewhere,
 * whose id has a hash of its folder too. A built-in level's id comes back as it is.
 */
export function mapNameOf(id: string): string {
  return id.replace(new RegExp(`^${customPrefix}([0-9a-f]{8}:)?`), '');
}
