import { cellAt } from '#level/geometry';
import { Cell, type Level, type Point, type Rectangle } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import type { MovesView } from '../hero/moves-chart';
import { clamp, length, lerp } from '../maths';
import { cameraForm, smallestAround } from './markers';

/** A hero to keep in view. Positions are the middle of the feet, and speeds are in pixels a second. */
export interface CameraTarget extends Point {
  readonly lastX: number;
  readonly lastY: number;
  readonly vx: number;
  readonly vy: number;
  readonly facing: number;
  readonly onFloor: boolean;
  readonly inWater: boolean;
  readonly moves: Pick<MovesView, 'ticksInTag'>;
}

/** The average of all targets. It is grounded when none of them is in mid-air. */
type TargetAverage = Pick<CameraTarget, 'x' | 'y' | 'vx' | 'vy' | 'facing'> & {
  readonly isGrounded: boolean;
};

const tuning = {
  /** The camera looks ahead by `facingLead` pixels, plus the distance travelled in `leadSeconds`. */
  facingLead: 26,
  leadSeconds: 0.34,
  /** The feet rest this far below the middle of the picture. */
  headroom: 58,
  /** A jump no higher than this leaves the camera where it is. */
  jumpWindow: 72,
  /** A fall faster than this looks down, as far as the floor and no farther than `lookDown`. */
  fallSpeed: 260,
  lookDown: 170,
  floorSearchTiles: 12,
  /** Crouching still for this many ticks looks down this far. */
  peekTicks: 36,
  peekDistance: 120,
  /** Easing: the fraction of the remaining distance that is covered each tick. */
  leadEase: 0.04,
  lookEase: 0.09,
  followEase: 0.11,
  /** Nobody gets nearer to the picture's edge than this. */
  margin: { x: 36, above: 48, below: 20 },
  /** Moving farther than this in one tick counts as a teleport: a pop or a respawn. */
  teleportDistance: 40,
  /** After a teleport out of view the camera cuts to this far short and glides the rest, to show the direction. */
  glideDistance: 56,
} as const;

/** One axis of the camera: the position of the picture's left or top edge. */
export class Axis {
  now = 0;
  private last = 0;
  private lastPixel = 0;

  constructor(
    private readonly pictureSize: number,
    private readonly levelSize: number,
  ) {}

  /** Clamps an edge so that only the level is in view. A level smaller than the picture is centred. */
  clampToLevel(edge: number): number {
    return this.clampTo(edge, 0, this.levelSize);
  }

  /** The same for a stretch of the level. */
  clampTo(edge: number, start: number, size: number): number {
    const spare = size - this.pictureSize;
    return start + (spare < 0 ? spare / 2 : clamp(edge - start, 0, spare));
  }

  moveTo(edge: number): void {
    this.last = this.now;
    this.now = this.clampToLevel(edge);
  }

  cutTo(edge: number): void {
    this.now = this.clampToLevel(edge);
    this.last = this.now;
    this.lastPixel = Math.round(this.now);
  }

  /**
   * The edge in whole pixels. Rounding the camera and the hero separately would make the hero jitter by a
   * pixel, so while they move at a similar speed the gap between them is rounded instead. Rounding never moves
   * the camera backwards, which would make the scenery jitter.
   */
  pixel(interpolation: number, heroLast: number, heroNow: number): number {
    const speed = this.now - this.last;
    const edge = lerp(this.last, this.now, interpolation);
    const hero = lerp(heroLast, heroNow, interpolation);
    const movesWithHero = Math.abs(heroNow - heroLast - speed) < Math.abs(speed) / 2;
    const wanted = this.clampToLevel(
      movesWithHero ? Math.round(hero) - Math.round(hero - edge) : Math.round(edge),
    );
    const stepsBack = (wanted - this.lastPixel) * speed < 0 && Math.abs(wanted - this.lastPixel) < 2;
    if (!stepsBack) this.lastPixel = Math.round(wanted);
    return this.lastPixel;
  }
}

/**
 * Follows the heroes. It moves once a tick, so it is the same at any frame rate. The rules never read it: it is
 * here so that tools can tell what a player sees.
 */
export class Camera {
  private readonly horizontal: Axis;
  private readonly vertical: Axis;
  private readonly areas: readonly Rectangle[];
  private lead = 0;
  private lookOffset = 0;
  /** The height that the camera holds to while a hero jumps. */
  private anchorY = 0;
  private lastPositions: Point[] = [];

  constructor(private readonly level: Level) {
    this.horizontal = new Axis(pictureWidth, level.columns * tileSize);
    this.vertical = new Axis(pictureHeight, level.rows * tileSize);
    this.areas = level.objects.filter(cameraForm.owns);
  }

  /** Where the picture's edges are as of the latest tick. */
  get position(): { left: number; top: number } {
    return { left: this.horizontal.now, top: this.vertical.now };
  }

  /** Goes straight to the targets. The first of them is kept in view even if the others cannot be. */
  cutTo(targets: readonly CameraTarget[]): void {
    const average = averageOf(targets);
    this.lead = average.facing * tuning.facingLead;
    this.lookOffset = 0;
    this.anchorY = average.y;
    const goal = this.goal(average);
    this.place(targets, goal.x, goal.y, 'cutTo');
  }

  /** Given a `centre`, such as an arena's, it stays there for as long as that keeps the targets in view. */
  follow(targets: readonly CameraTarget[], centre?: Point): void {
    const { horizontal, vertical } = this;
    if (targets.some((target, index) => this.hasTeleportedOutOfView(target, this.lastPositions[index]))) {
      const from = { x: horizontal.now, y: vertical.now };
      this.cutTo(targets);
      const share = Math.min(
        1,
        tuning.glideDistance / length(horizontal.now - from.x, vertical.now - from.y),
      );
      this.place(targets, lerp(horizontal.now, from.x, share), lerp(vertical.now, from.y, share), 'cutTo');
      return;
    }
    const average = averageOf(targets);
    const ahead = average.facing * tuning.facingLead + clamp(average.vx, -240, 240) * tuning.leadSeconds;
    this.lead = lerp(this.lead, ahead, tuning.leadEase);
    const isPeeking = targets.every(({ moves }) => moves.ticksInTag('looksDown') > tuning.peekTicks);
    if (isPeeking) this.lookOffset = lerp(this.lookOffset, tuning.peekDistance, tuning.lookEase);
    else
      this.lookOffset = Math.min(
        lerp(this.lookOffset, this.lookDownForFall(average), tuning.lookEase),
        this.distanceToFloor(average),
      );
    this.anchorY = average.isGrounded
      ? average.y
      : clamp(this.anchorY, average.y, average.y + tuning.jumpWindow);
    const goal = centre
      ? { x: centre.x - pictureWidth / 2, y: centre.y - pictureHeight / 2 }
      : this.goal(average);
    const x = lerp(horizontal.now, horizontal.clampToLevel(goal.x), tuning.followEase);
    this.place(targets, x, lerp(vertical.now, vertical.clampToLevel(goal.y), tuning.followEase), 'moveTo');
  }

  /** The whole pixel of the world at the picture's top left, part of the way through a tick. */
  pixelPosition(interpolation: number, hero: CameraTarget): Point {
    return {
      x: this.horizontal.pixel(interpolation, hero.lastX, hero.x),
      y: this.vertical.pixel(interpolation, hero.lastY, hero.y),
    };
  }

  private goal(average: Point): Point {
    const x = average.x + this.lead - pictureWidth / 2;
    const y = this.anchorY + this.lookOffset - tuning.headroom - pictureHeight / 2;
    const area = smallestAround(this.areas, average);
    if (!area) return { x, y };
    return {
      x: this.horizontal.clampTo(x, area.left, area.width),
      y: this.vertical.clampTo(y, area.top, area.height),
    };
  }

  private place(targets: readonly CameraTarget[], left: number, top: number, how: 'cutTo' | 'moveTo'): void {
    const { margin } = tuning;
    let [x, y] = [left, top];
    for (const target of targets.toReversed()) {
      x = clamp(x, target.x + margin.x - pictureWidth, target.x - margin.x);
      y = clamp(y, target.y + margin.below - pictureHeight, target.y - margin.above);
    }
    this.horizontal[how](x);
    this.vertical[how](y);
    this.lastPositions = targets.map((target) => ({ x: target.x, y: target.y }));
  }

  private hasTeleportedOutOfView(target: CameraTarget, before: Point | undefined): boolean {
    if (before && length(target.x - before.x, target.y - before.y) < tuning.teleportDistance) return false;
    const [x, y] = [target.x - this.horizontal.now, target.y - this.vertical.now];
    const { margin } = tuning;
    return (
      x < margin.x || x > pictureWidth - margin.x || y < margin.above || y > pictureHeight - margin.below
    );
  }

  private lookDownForFall(average: TargetAverage): number {
    return average.vy > tuning.fallSpeed && average.y >= this.anchorY ? tuning.lookDown : 0;
  }

  private distanceToFloor({ x, y }: Point): number {
    const column = Math.floor(x / tileSize);
    let row = Math.floor(y / tileSize);
    const lowest = row + tuning.floorSearchTiles;
    while (row < lowest && !this.isFloor(column, row)) row++;
    return Math.max(0, row * tileSize - y);
  }

  private isFloor(column: number, row: number): boolean {
    return (
      (cellAt(this.level, column, Math.min(row, this.level.rows - 1)) & (Cell.solid | Cell.oneWay)) !== 0
    );
  }
}

function averageOf(targets: readonly CameraTarget[]): TargetAverage {
  const mean = (key: 'x' | 'y' | 'vx' | 'vy' | 'facing'): number =>
    targets.reduce((sum, target) => sum + target[key], 0) / targets.length;
  const isGrounded = targets.every((target) => target.onFloor || target.inWater);
  return { x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy'), facing: mean('facing'), isGrounded };
}
