// The figure of every enemy and boss, under its type.
export { forgemaster } from '../bosses/forgemaster/index';
export { leviathan } from '../bosses/leviathan/index';
export { recursor } from '../bosses/recursor/index';
export { redactor } from '../bosses/redactor/index';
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
