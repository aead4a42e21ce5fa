// Every kind of enemy, under its type in Tiled. Bosses are in bosses/all.ts.
export { bulwark } from './bulwark';
export { crawler } from './crawler';
export { duelist } from './duelist';
export { eel } from './eel';
export { sentry } from './sentry';
export { wisp } from './wisp';
