/** Every error of the engine names the chart, the state, the problem and the remedy. */
export class ChartError extends Error {
  override readonly name = 'ChartError';

  constructor(chart: string, state: string, problem: string, remedy: string, cause?: unknown) {
    super(`Chart "${chart}", state "${state}": ${problem}. ${remedy}.`, { cause });
  }
}
