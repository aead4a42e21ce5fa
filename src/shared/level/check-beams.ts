import { tileSize } from '#shared/units';
import { footOf } from './geometry';
import type { LevelObject, Point } from './level';
import type { Report } from './problem';
import type { LocatedObject } from './read-objects';

type Laser = LevelObject<'laser'>;

/** The room that the hero needs to appear in, in pixels. */
export const heroRoom = { width: 14, height: 26 };

/** How thick a laser's beam is, and how far into the hero's box it must reach to kill, in pixels. */
const beamThickness = 4;
const hurtboxInset = 2;

/** The least in which a player who already holds a direction gets out of a beam's way: in time, or in falling. */
const leeway = { seconds: 0.15, drop: tileSize };

/**
 * Gives a check for a spawn or a checkpoint, from which the hero drops to `floor`. A beam that kills at every
 * arrival is a problem. One that the player can leave in time, or may have switched off, gets a warning.
 */
export function beamChecker(
  located: readonly LocatedObject[],
  report: Report,
): (start: LocatedObject, floor: number) => void {
  const objects = located.map(({ object }) => object);
  const lasers = objects.filter((object) => object.type === 'laser');
  const switches = objects.filter((object) => object.type === 'switch');
  // A level starts with no channel powered, unless someone is on a plate.
  const plated = new Set(switches.filter(({ style }) => style === 'plate').map(({ channel }) => channel));

  return ({ object, where }, floor) => {
    const foot = footOf(object);
    const mayBeOff = ({ channel }: Laser): boolean =>
      object.type === 'checkpoint' ? channel !== '' : plated.has(channel);
    const met = lasers.filter((laser) => isInBeam(foot, floor, laser));
    const soon = Math.min(floor, foot.y + leeway.drop);
    const fatal = met.find((laser) => isLitAtOnce(laser) && !mayBeOff(laser) && isInBeam(foot, soon, laser));
    if (fatal) {
      report.add(where, `It puts the hero in the beam of object ${fatal.id} (laser).`, 'Move them apart.');
    } else if (met[0]) {
      report.warn(
        where,
        `A hero who waits here may be hit by object ${met[0].id} (laser).`,
        'Move them apart.',
      );
    }
  };
}

/** The clock starts from 0 at each arrival, and a beam that blinks is lit for the last part of its period. */
function isLitAtOnce({ seconds, period, offset }: Laser): boolean {
  const intoPeriod = ((offset % period) + period) % period;
  return seconds === 0 || period - seconds - intoPeriod < leeway.seconds;
}

/** Whether a hero who appears at `foot`, and drops to `floor`, touches the beam. */
function isInBeam(foot: Point, floor: number, laser: Laser): boolean {
  const upright = laser.height >= laser.width;
  const [width, height] = upright ? [beamThickness, laser.height] : [laser.width, beamThickness];
  const middle = { x: laser.left + laser.width / 2, y: laser.top + laser.height / 2 };
  return (
    Math.abs(middle.x - foot.x) < (width + heroRoom.width) / 2 - hurtboxInset &&
    middle.y + height / 2 > foot.y - heroRoom.height + hurtboxInset &&
    middle.y - height / 2 < Math.max(foot.y, floor) - hurtboxInset
  );
}
