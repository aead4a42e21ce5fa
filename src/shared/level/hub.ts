/** The tower's shaft, which has a door to each of the game's own levels. It is `resources/levels/hub.tmx`. */
export const hubId = 'hub';
