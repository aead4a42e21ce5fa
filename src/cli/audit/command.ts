import { existsSync, statSync, writeFileSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { dirname, extname, relative } from 'pathe';
import { parseReplay } from '#game/replay/parse';
import type { Replay } from '#game/replay/replay';
import { maxReplayBytes } from '#host/replay-file';
import { isForTwo, type Level } from '#level/level';
import { messageOf } from '#shared/message-of';
import { audit, isFreshRoute, maxRouteMinutes } from '#solver/audit/audit';
import { logRoute } from '#solver/audit/route-log';
import { type Solution, solve } from '#solver/solve';
import { absolutePath, findMap, loadLevel } from '../level-files';
import { withProgressLine } from '../progress-line';
import { readText } from '../read-text';
import { routePath } from '../route-files';
import { auditForTwo } from './for-two';
import { drawAudit, drawFailure } from './picture';
import { describeReport, percent, reportOf } from './report';

interface AuditOptions {
  json?: boolean;
  picture?: string;
  effort?: number;
  everyPuzzle?: boolean;
}

const maxEffort = 100;

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .argument('<level>', 'a level id, or the path of a Tiled map')
    .description('measure how long, how fair and how deadly a level is, and which verbs it needs')
    .option('--json', 'print the result as JSON')
    .option(
      '--picture <file>',
      'draw the map, the route and the worst places in a .png file',
      parsePicturePath,
    )
    .option('--every-puzzle', 'try every puzzle without each verb, not just until one needs it')
    .option(
      '--effort <times>',
      'search this many times as long for a way without each verb (default: 1)',
      parseEffort,
    )
    .action(auditLevel);
}

function auditLevel(idOrPath: string, { json, picture, ...search }: AuditOptions): void {
  const map = findMap(idOrPath);
  const level = loadLevel(map.path);
  if (isForTwo(level)) {
    if (picture) throw new Error("--picture draws one player's route, and this is a map for two.");
    auditForTwo(map, level, { json, effort: search.effort });
    return;
  }
  const stored = storedRoute(level, routePath(map, level.id, 'direct'));
  const { replay, stuck } = stored ? { replay: stored, stuck: undefined } : findRoute(level);
  if (stuck) {
    if (picture) writeFileSync(picture, drawFailure(logRoute(level, replay), stuck));
    const shown = picture ? ` ${picture} shows how far the search got.` : '';
    throw new Error(`An audit needs a route to the exit. ${stuck.message}${shown}`);
  }
  const result = audit(level, replay, search);
  const report = reportOf(result, stored ? 'stored' : 'found');
  console.log(json ? JSON.stringify(report) : describeReport(level.name, report));
  if (picture) writeFileSync(picture, drawAudit(result, report));
}

function findRoute(level: Level): Solution {
  return withProgressLine((show) =>
    solve(level, { onProgress: ({ share }) => show(`Searching: ${percent(share)}`) }),
  );
}

/** Says on the error stream why there is none to use, since the search that follows may be long. */
function storedRoute(level: Level, path: string): Replay | undefined {
  const name = relative('.', path);
  let reason: string;
  try {
    const text = readText(path, maxReplayBytes);
    const route = text === undefined ? undefined : parseReplay(text);
    if (route && isFreshRoute(level, route)) return route;
    reason = route
      ? `${name} is out of date, or is not one player's run of at most ${maxRouteMinutes} minutes with no death or assist.`
      : `There is no ${name}.`;
  } catch (error) {
    reason = `${name} cannot be read: ${messageOf(error)}`;
  }
  console.error(`${reason} Searching for a route; "pushdown route" would store one.`);
  return undefined;
}

/** Refuses before the audit, not after it. The extension also keeps a slip from writing over a map. */
function parsePicturePath(path: string): string {
  if (extname(path).toLowerCase() !== '.png') throw new InvalidArgumentError('Its name must end in ".png".');
  if (isFolder(path)) throw new InvalidArgumentError('A folder has that name. Choose another.');
  const folder = dirname(absolutePath(path));
  if (isFolder(folder)) return path;
  throw new InvalidArgumentError(`There is no folder ${folder}.`);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function parseEffort(text: string): number {
  if (Number(text) > 0 && Number(text) <= maxEffort) return Number(text);
  throw new InvalidArgumentError(`It must be a number above 0, and at most ${maxEffort}.`);
}
