/** An audit as the command prints it. docs/audit.md describes each key. */
import type { Point } from '#level/level';
import { ticksPerSecond, tileSize } from '#shared/units';
import type { Audit } from '#solver/audit/audit';
import { jitterMilliseconds } from '#solver/audit/jitter';
import type { Trial } from '#solver/audit/needs';
import { slipSeconds } from '#solver/audit/slips';
import type { Ability } from '#solver/simulation';

interface Tile {
  readonly column: number;
  readonly row: number;
}

export interface AuditReport {
  readonly level: string;
  readonly route: 'stored' | 'found';
  readonly seconds: number;
  readonly needs: readonly Ability[];
  readonly pushes: number;
  readonly blindPushes: number;
  readonly spent: number;
  readonly resumed: number;
  readonly called: number;
  readonly slipRate: number;
  readonly trials: readonly (Tile & { readonly without: Ability; readonly result: Trial['result'] })[];
  readonly blindPlaces: readonly (Tile & {
    /** Counted from 1. */
    readonly push: number;
    readonly target: Tile & { readonly type: string };
    readonly tilesOutOfSight: number;
  })[];
  readonly worstPlaces: readonly (Tile & { readonly deathRate: number })[];
}

export function reportOf(
  { log, needs, blindPushes, slips }: Audit,
  route: AuditReport['route'],
): AuditReport {
  const spent = log.echoes.filter((echo) => echo.spent);
  const pops = spent.filter((echo) => echo.spent?.by !== 'call');
  return {
    level: log.level.id,
    route,
    seconds: round(log.commands.length / ticksPerSecond, 2),
    needs: needs.verbs,
    pushes: log.echoes.length,
    blindPushes: blindPushes.length,
    spent: spent.length,
    resumed: pops.filter(({ banksMove }) => banksMove).length,
    called: spent.length - pops.length,
    slipRate: round(slips.rate, 4),
    trials: needs.trials.map(({ place, without, result }) => ({
      ...tileOf(place),
      without,
      result,
    })),
    blindPlaces: blindPushes.map(({ echo, object, box, gap }) => ({
      ...tileOf(echo.place),
      push: log.echoes.indexOf(echo) + 1,
      target: { type: object.type, ...tileOf(box) },
      tilesOutOfSight: Math.ceil(gap / tileSize),
    })),
    worstPlaces: slips.worstPlaces.map((place) => ({
      ...tileOf(place),
      deathRate: round(place.deathRate, 2),
    })),
  };
}

export function describeReport(name: string, report: AuditReport): string {
  const { seconds, route, pushes, spent, resumed, called, slipRate } = report;
  const stretches = `of ${slipSeconds} s stretches end in death when presses are jittered by ${jitterMilliseconds} ms`;
  const sections: [heading: string, ...lines: string[]][] = [
    [
      'Time',
      `${seconds.toFixed(1)} s, by ${route === 'stored' ? 'its stored route' : 'a route found just now'}`,
    ],
    ['Echoes', `${pushes} pushed and ${spent} spent: ${resumed} popped into a move, ${called} called`],
    ['Needs', report.needs.join(', ') || 'no echo', ...describeTrials(report)],
    ['Blind pushes', `${report.blindPushes} of ${pushes}`, ...describeBlindPlaces(report)],
    ['Slip rate', `${percent(slipRate, 1)} ${stretches}`, ...describeWorstPlaces(report)],
  ];
  const lines = sections.flatMap(([heading, ...rest]) =>
    rest.map((line, index) => `  ${(index === 0 ? heading : '').padEnd(14)}${line}`),
  );
  return [`${JSON.stringify(name)}, with places as (column, row)`, ...lines].join('\n');
}

export function describeTrials({ trials, needs }: AuditReport): string[] {
  const lines = trials.map(({ without, result, ...tile }) => {
    if (result === 'passed') return `The puzzle at ${describeTile(tile)} can be passed without ${without}`;
    const doubt = result === 'unsure' ? ', but nor was one with it' : '';
    return `No way without ${without} was found at ${describeTile(tile)}${doubt}`;
  });
  return needs.length > 0
    ? [...lines, 'The search is bounded: a player may find a way that it did not']
    : lines;
}

export function describeBlindPlaces({ blindPlaces }: AuditReport): string[] {
  return blindPlaces.map(({ push, target, tilesOutOfSight: tiles, ...tile }) => {
    const gap = `${tiles} ${tiles === 1 ? 'tile' : 'tiles'} out of sight`;
    return `Push ${push} at ${describeTile(tile)}: the ${target.type} at ${describeTile(target)} is ${gap}`;
  });
}

export function describeWorstPlaces({ worstPlaces }: AuditReport): string[] {
  return worstPlaces.map(
    ({ deathRate, ...tile }, rank) =>
      `${letterOf(rank)}: ${percent(deathRate)} of tries die near ${describeTile(tile)}`,
  );
}

/** Names one of the worst places, in the text and in the picture. */
export function letterOf(rank: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + rank);
}

export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

function describeTile({ column, row }: Tile): string {
  return `(${column}, ${row})`;
}

/** The tile that something standing at a point has its feet in. */
function tileOf({ x, y }: Point): Tile {
  return { column: Math.floor(x / tileSize), row: Math.floor((y - 1) / tileSize) };
}

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
