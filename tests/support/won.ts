import { campaignOrder, campaignParts } from '#level/campaign';
import { trialIds } from '#level/trials';
import { defaultProgress } from '#saves/progress';
import { applyChange } from '#saves/progress-change';

/** The changes that find so many of the campaign's cogs, in order. */
export const findingCogs = (count: number) =>
  campaignParts
    .flatMap(({ levels }) => levels)
    .map((level, index) => ({
      type: 'cogs',
      level,
      version: 'any',
      cogs: [901, 902, 903].slice(0, Math.max(0, count - 3 * index)),
    }))
    .filter(({ cogs }) => cogs.length > 0);

export const finishing = (...levels: string[]) => levels.map((level) => ({ type: 'finish', level }));

export const spending = (level: string, spent: number, par: number, category = 'plain') => ({
  type: 'echoes',
  level,
  version: 'any',
  category,
  spent,
  par,
});

/** The least that wins everything. */
export const winningAll = [
  ...findingCogs(60),
  ...finishing(...campaignOrder, ...trialIds),
  ...campaignOrder.map((level) => ({ type: 'medal', level, medal: 'bronze', category: 'plain' })),
  ...trialIds.map((level) => spending(level, 1, 1)),
];

export const progressAfter = (...changes) => changes.flat().reduce(applyChange, defaultProgress);
