import type { Command } from 'commander';
import { kinds } from '#game/world/kinds';
import { isForTwo, type Level } from '#level/level';
import { describeProblem } from '#level/problem';
import { checkHints } from '#solver/waypoints/check-hints';
import { findMap, loadWithWarnings, problemsError } from './level-files';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .argument('<level>', 'a level id, or the path of a Tiled map')
    .description('print what a level holds, or every problem with it')
    .action((idOrPath: string) => {
      const { level, warnings } = loadWithWarnings(idOrPath);
      const problems = checkHints(level);
      if (problems.length > 0) throw problemsError(findMap(idOrPath).path, problems);
      console.log(summarise(level));
      for (const warning of warnings) console.log(`Warning: ${describeProblem(warning)}`);
    });
}

function summarise({ name, zone, columns, rows, moves, echoSlots, players, par, objects }: Level): string {
  const counts = kinds.flatMap(({ type }) => {
    const count = objects.filter((object) => object.type === type).length;
    return count > 0 ? [`${count} ${type}`] : [];
  });
  return [
    `${JSON.stringify(name)} has no problems.`,
    `  Zone        ${zone}`,
    `  Size        ${columns}×${rows} tiles`,
    `  Moves       ${moves.join(', ') || 'none'}`,
    `  Echo slots  ${echoSlots}`,
    ...(isForTwo({ players }) ? ['  Players     2, who must both reach an exit'] : []),
    ...(par === undefined ? [] : [`  Par         ${par}`]),
    `  Objects     ${counts.join(', ')}`,
  ].join('\n');
}
