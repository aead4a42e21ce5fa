/** The properties by which a map shapes a boss's fight, and wires its arena to it. */
import { number } from '#level/fields';
import { channel, channelList, facing } from '#level/object-fields';
import { type Need, objectForm } from '#level/object-form';
import { t } from '#words';
import type { EnemySpec } from '../enemy';

export interface Staging {
  /** How many of its phases are fought. */
  readonly phases: number;
  /** The phase, counted from 1, at which a retry starts once it has been reached. */
  readonly checkpoint: number;
  /** Powered for good by its entrance, which it makes only while this is named and off. */
  readonly entrance: string;
  /** For each phase, the channels that are powered while it lasts. */
  readonly duringPhase: readonly (readonly string[])[];
  /** Powered for good from the last blow. */
  readonly farewell: string;
}

/** A boss with none of those properties has no `staging`, so an older map's version and records stand. */
export type BossSpec = EnemySpec & { readonly staging?: Staging };

export interface Fight {
  /** The health at which each phase ends. The last is 0. */
  readonly phases: readonly number[];
  /** How many of them are fought unless the map says otherwise. All, if not given. */
  readonly usualPhases?: number;
  /** For each phase, what it calls for that no earlier one did. */
  readonly needs?: readonly Omit<Need, 'phase'>[];
}

export function bossForm<Type extends string>(
  type: Type,
  { phases: ends, usualPhases = ends.length, needs = [] }: Fight,
) {
  const phaseNames = ends.map((_, index) => `phase${index + 1}`);
  return objectForm({
    type,
    shape: 'figure',
    size: [3, 3],
    fields: {
      facing: facing('left'),
      channel,
      phases: number(usualPhases, 1, ends.length, 'int'),
      checkpoint: number(1, 1, ends.length, 'int'),
      entrance: channel,
      ...(Object.fromEntries(phaseNames.map((name) => [name, channelList])) as object),
      farewell: channel,
    },
    carry({ facing, channel, phases, checkpoint, entrance, farewell, ...lists }) {
      const duringPhase = Object.values<readonly string[]>(lists);
      const wired = [entrance, ...duringPhase.flat(), farewell].filter(Boolean);
      const staging: Staging | undefined =
        wired.length > 0 || phases !== usualPhases || checkpoint > 1
          ? { phases, checkpoint, entrance, duringPhase, farewell }
          : undefined;
      const channels = [...new Set([channel, ...wired])].filter(Boolean);
      return { facing, channel, ...(staging && { staging, channels }) };
    },
    latches: () => true,
    formatOf: ({ staging }) => (staging ? 3 : 1),
    needs: ({ staging }) =>
      needs.slice(0, staging?.phases ?? usualPhases).map((need, index) => ({ ...need, phase: index + 1 })),
    check({ staging }) {
      if (!staging) return undefined;
      const last = Math.max(
        staging.checkpoint,
        staging.duringPhase.findLastIndex(({ length }) => length > 0) + 1,
      );
      return last > staging.phases
        ? [
            t('It names phase {last}, and fights only {phases}.', { last, phases: staging.phases }),
            t('Set its phases to {last}.', { last }),
          ]
        : undefined;
    },
  });
}
