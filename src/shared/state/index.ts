export { type AnyChart, Chart } from './chart';
export { ChartError } from './chart-error';
export * from './definition';
export type { Edge } from './edge';
export { type AnyMachine, Machine } from './machine';
export { MachineGroup } from './machine-group';
export type { MachineSnapshot } from './snapshot';
export type { StateNode } from './state-node';
