/** The most tiles along either side of a map. */
export const maxSide = 1024;

export const maxMegabytes = 32;

/** The most that a map's files may hold together, and the most that its tile layers may inflate to. */
export const maxFileBytes = maxMegabytes * 1024 * 1024;

export const maxObjects = 10_000;

/** The most XML elements or JSON objects in one file, tiles apart. It leaves room for every property of every object. */
export const maxElements = 200_000;

/** The most tilesets and templates that one map may name. */
export const maxLinkedFiles = 256;

/** The most characters in a level's name, a sign or any other text. */
export const maxTextLength = 1000;
