import type { Profile } from '#host/profile';
import { levelReached } from '#saves/time-attack/changes';
import type { Course, CourseId } from '#saves/time-attack/courses';
import type { Sheet } from '#saves/time-attack/sheet';
import type { Marks } from '#saves/time-attack/stored';
import { type Message, msg } from '#words';
import type { MenuProps } from '../menu-props';

/** A run through a course, as the screens see it. */
export interface TimedRun {
  readonly course: Course;
  readonly marks: Marks;
  readonly sheet: Sheet;
  /** Both count every level so far, and the one in hand. */
  readonly ticks: number;
  readonly deaths: number;
  /** Known at the last exit. It is older if one of its levels has changed since the run went through it. */
  readonly outcome: { readonly isRecord: boolean; readonly isOlder: boolean } | undefined;
}

export const courseNames: Readonly<Record<CourseId, Message>> = {
  campaign: msg('Campaign run'),
  bosses: msg('Boss rush'),
};

export interface RunControls extends Pick<MenuProps, 'screens'> {
  readonly profile: Pick<Profile, 'progress' | 'record'>;
  readonly course: Course;
}

export function continueRun({ screens, profile, course }: RunControls): void {
  const id = levelReached(course.id, profile.progress.timeAttack[course.id].attempt?.splits ?? []);
  if (id !== undefined) screens.send('travel', { id, course });
}

export function startRun(controls: RunControls): void {
  controls.profile.record({ type: 'run', course: controls.course.id, event: { type: 'start' } });
  continueRun(controls);
}
