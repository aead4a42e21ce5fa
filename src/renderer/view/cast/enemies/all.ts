// The figure of every enemy and boss, under its type.
export { forgemaster } from '../bosses/forgemaster/index';
export { leviathan } from '../bosses/leviathan/index';
export { recursor } from '../bosses/recursor/index';
export { bulwark } from './bulwark';
export { crawler } from './crawler';
export { duelist } from './duelist';
export { eel } from './eel';
export { sentry } from './sentry';
export { wisp } from './wisp';
