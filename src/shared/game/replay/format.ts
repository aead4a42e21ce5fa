import { bit, type Command, inputs } from '#shared/command';
import type { Replay } from './replay';

/** The format that is written. Format 2 lacks two assists, and format 1 also differs in what its hash covered. */
export const replayVersion = 3;

export function formatReplay({ level, savePoint, hash, spans }: Replay): string {
  const lines = [`pushdown-replay ${replayVersion}`, `level: ${levelText(level)}`];
  // A channel's name may hold the character that starts a comment.
  if (savePoint) lines.push(`foothold: ${JSON.stringify(savePoint).replaceAll('#', '\\u0023')}`);
  if (hash) lines.push(`hash: ${hash}`);
  for (const { ticks, commands } of spans) {
    lines.push(
      [
        ticks,
        ...commands.flatMap((command, player) => [...(player > 0 ? ['|'] : []), ...words(command)]),
      ].join(' '),
    );
  }
  return `${lines.join('\n')}\n`;
}

/** A name goes in quotes if part of it would otherwise be read as a comment, or as spare space. */
function levelText(level: string): string {
  return /#|^["\s]/.test(level) ? `"${level.replaceAll('"', '""')}"` : level;
}

function words({ held, aim }: Command): string[] {
  return [...inputs.filter((input) => held & bit[input]), ...(aim === null ? [] : [`aim=${aim}`])];
}
