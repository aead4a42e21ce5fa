/** The audit of a map for two: whether it really takes two. */
import { writeFileSync } from 'node:fs';
import { basename, relative } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { playReplay } from '#game/replay/play';
import type { Level } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import { findWayAlone } from '#solver/alone';
import { type Part, partOf } from '#solver/audit/parts';
import { withProgressLine } from '../progress-line';
import { routePath } from '../route-files';
import { routeForTwo } from '../route-for-two';
import { percent } from './report';

/** docs/duets.md lists these keys. */
interface Report {
  readonly level: string;
  readonly players: 2;
  /** Null if there is no route. */
  readonly seconds: number | null;
  readonly parts: readonly Part[];
  /** Who reached an exit with no help, counted from 1, and the replay that shows how. */
  readonly alone: { readonly player: number; readonly replay: string } | null;
}

export function auditForTwo(
  map: { path: string; builtIn: boolean },
  level: Level,
  { json, effort }: { json?: boolean; effort?: number },
): void {
  const path = routePath(map, level.id, 'direct');
  const stored = routeForTwo(level, path);
  if ('fault' in stored) console.error(stored.fault);
  const route = 'route' in stored ? stored.route : undefined;
  const way = withProgressLine((show) =>
    findWayAlone(level, { effort, onProgress: ({ share }) => show(`Searching alone: ${percent(share)}`) }),
  );
  const shortcut = (map.builtIn ? basename(path) : relative('.', path)).replace(/replay$/, 'alone.replay');
  if (way) {
    const name = map.builtIn ? level.id : `./${basename(map.path)}`;
    writeFileSync(shortcut, formatReplay({ ...way.replay, level: name }));
  }
  const report: Report = {
    level: level.id,
    players: 2,
    seconds: route ? Number((playReplay(level, route).ticks / ticksPerSecond).toFixed(1)) : null,
    parts: route ? [partOf(level, route, 0), partOf(level, route, 1)] : [],
    alone: way ? { player: way.player + 1, replay: shortcut } : null,
  };
  console.log(json ? JSON.stringify(report) : describe(level.name, report));
}

function describe(name: string, { seconds, parts, alone }: Report): string {
  return [
    `${JSON.stringify(name)} is a map for two.`,
    `  Route     ${seconds === null ? 'None' : `${seconds} s`}`,
    ...parts.map(
      ({ pushes, needsEchoes }, player) =>
        `  Player ${player + 1}  ${pushes} pushed. The route ${needsEchoes ? 'fails' : 'still finishes'} without this player's echoes.`,
    ),
    alone
      ? `  Alone     Player ${alone.player} can reach an exit with no help: watch ${alone.replay}.`
      : '  Alone     No way was found for either player with no help. The search is bounded, so there may be one.',
  ].join('\n');
}
