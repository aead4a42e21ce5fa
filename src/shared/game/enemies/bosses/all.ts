// Every boss, under its type in Tiled.
export { forgemaster } from './forgemaster/chart';
export { leviathan } from './leviathan/chart';
export { recursor } from './recursor/chart';
export { redactor } from './redactor/chart';
