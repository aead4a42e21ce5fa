import { waypointForm } from '#game/world/markers';
import type { Level } from '#level/level';
import { type Problem, Report } from '#level/problem';
import { t } from '#words';
import { waypointReader } from './stages';

/** Every hint that the route finder would refuse. Such a level still plays, since play never sees a waypoint. */
export function checkHints(level: Level): Problem[] {
  const report = new Report();
  const read = waypointReader(level);
  for (const waypoint of level.objects.filter(waypointForm.owns)) {
    report.attempt(t('Object {id} (waypoint)', { id: waypoint.id }), () => read(waypoint));
  }
  return report.list();
}
