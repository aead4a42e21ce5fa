export { Chart, type Edge, type StateNode } from './chart';
export { ChartError } from './chart-error';
export * from './definition';
export { type AnyMachine, Machine, type MachineSnapshot, type Observer } from './machine';
export { MachineGroup } from './machine-group';
