/** The entry of `pushdown/state`. Nothing in this folder imports from outside it. */
export { type AnyChart, Chart, type StateName } from './chart';
export { ChartError } from './chart-error';
export * from './definition';
export type { Edge } from './edge';
export { type AnyMachine, Machine, type MachineOf, type Observer } from './machine';
export { MachineGroup } from './machine-group';
export type { MachineView } from './machine-view';
export type { MachineSnapshot } from './snapshot';
export type { StateNode } from './state-node';
export { type ChartFault, checkChart } from './tools/check-chart';
export { toMermaid } from './tools/diagram';
export { StackTester } from './tools/stack-tester';
