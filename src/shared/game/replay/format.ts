import { bit, type Command, inputs } from '#shared/command';
import type { Replay } from './replay';

export const replayVersion = 1;

export function formatReplay({ level, savePoint, hash, spans }: Replay): string {
  const lines = [`pushdown-replay ${replayVersion}`, `level: ${level}`];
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

function words({ held, aim }: Command): string[] {
  return [...inputs.filter((input) => held & bit[input]), ...(aim === null ? [] : [`aim=${aim}`])];
}
