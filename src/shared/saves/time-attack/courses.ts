import { campaignOrder, campaignParts } from '#level/campaign';
import type { Level } from '#level/level';

export const courseIds = ['campaign', 'bosses'] as const;
export type CourseId = (typeof courseIds)[number];

/** What each kind of run goes through, in order. */
export const courseLevels: Readonly<Record<CourseId, readonly string[]>> = {
  campaign: campaignOrder,
  bosses: campaignParts.flatMap(({ boss }) => boss ?? []),
};

/** A course with its levels read. A run needs them all, since its records belong to their versions. */
export interface Course {
  readonly id: CourseId;
  readonly levels: readonly Level[];
}
