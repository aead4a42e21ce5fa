// Every kind of enemy, under its type in Tiled. Bosses are in bosses/all.ts.
export { bulwark } from './bulwark';
export { collector } from './collector';
export { crawler } from './crawler';
export { duelist } from './duelist';
export { eel } from './eel';
export { kettle } from './kettle';
export { pointer } from './pointer';
export { sentry } from './sentry';
export { squib } from './squib';
export { stutter } from './stutter';
export { twins } from './twins';
export { wisp } from './wisp';
