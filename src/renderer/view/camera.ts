import type { MovesView } from '#game/hero/moves-chart';
import { clamp } from '#game/maths';
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { lerp } from './art/numbers';
import type { Site } from './terrain/site';

/** Someone to keep in view. Positions are the middle of the feet, and speeds are in pixels a second. */
export interface Subject extends Point {
  readonly lastX: number;
  readonly lastY: number;
  readonly vx: number;
  readonly vy: number;
  readonly facing: number;
  readonly onFloor: boolean;
  readonly inWater: boolean;
  readonly moves: Pick<MovesView, 'ticksInTag'>;
}

/** The subjects taken as one. It is settled when none of them is in mid-air. */
type Middle = Pick<Subject, 'x' | 'y' | 'vx' | 'vy' | 'facing'> & { readonly isSettled: boolean };

const tuning = {
  /** How far ahead the camera looks: so many pixels, plus so many seconds of travel. */
  facingLead: 26,
  leadSeconds: 0.34,
  /** The feet rest this far below the middle of the picture. */
  headroom: 58,
  /** A jump no higher than this leaves the camera where it is. */
  jumpWindow: 72,
  /** A fall faster than this looks down, as far as the floor and no farther than `lookDown`. */
  fallSpeed: 260,
  lookDown: 170,
  /** Crouching still for this many ticks looks down this far. */
  peekTicks: 36,
  peek: 120,
  /** The share of the way that is left which each covers in a tick. */
  leadEase: 0.04,
  lookEase: 0.09,
  followEase: 0.11,
  /** Nobody gets nearer to the picture's edge than this. */
  margin: { x: 36, above: 48, below: 20 },
  /** Moving farther than this in a tick is a leap: a pop or a respawn. */
  leap: 40,
  /** After a leap out of view the camera cuts to this far short, and glides the rest, to show which way it went. */
  glide: 56,
} as const;

/** One direction of the camera: where the picture's left or top edge is, tick by tick and pixel by pixel. */
class Axis {
  now = 0;
  private last = 0;
  private shown = 0;

  constructor(
    private readonly picture: number,
    private readonly level: number,
  ) {}

  /** The nearest edge to the given one that shows only the level. A small level is centred. */
  within(edge: number): number {
    const spare = this.level - this.picture;
    return spare < 0 ? spare / 2 : clamp(edge, 0, spare);
  }

  moveTo(edge: number): void {
    this.last = this.now;
    this.now = this.within(edge);
  }

  cutTo(edge: number): void {
    this.now = this.within(edge);
    this.last = this.now;
    this.shown = Math.round(this.now);
  }

  /**
   * Rounding the camera and the hero apart would make the hero shiver by a pixel whenever both move. So
   * while the camera keeps pace, it is their gap that is rounded. The scenery never steps back either.
   */
  pixel(interpolation: number, heroLast: number, heroNow: number): number {
    const speed = this.now - this.last;
    const edge = lerp(this.last, this.now, interpolation);
    const hero = lerp(heroLast, heroNow, interpolation);
    const keepsPace = Math.abs(heroNow - heroLast - speed) < Math.abs(speed) / 2;
    const wanted = this.within(keepsPace ? Math.round(hero) - Math.round(hero - edge) : Math.round(edge));
    const stepsBack = (wanted - this.shown) * speed < 0 && Math.abs(wanted - this.shown) < 2;
    if (!stepsBack) this.shown = Math.round(wanted);
    return this.shown;
  }
}

/** Follows the heroes. It moves once a tick, so it is the same at any frame rate. */
export class Camera {
  private readonly across: Axis;
  private readonly down: Axis;
  private lead = 0;
  private look = 0;
  /** The height that the camera holds to while a hero jumps. */
  private footing = 0;
  private seen: Point[] = [];

  constructor(private readonly site: Site) {
    this.across = new Axis(pictureWidth, site.level.columns * tileSize);
    this.down = new Axis(pictureHeight, site.level.rows * tileSize);
  }

  /** Where the picture's edges are as of the latest tick. */
  get edges(): { left: number; top: number } {
    return { left: this.across.now, top: this.down.now };
  }

  /** Goes straight to the subjects. The first of them is kept in view even if the others cannot be. */
  cutTo(subjects: readonly Subject[]): void {
    const middle = middleOf(subjects);
    this.lead = middle.facing * tuning.facingLead;
    this.look = 0;
    this.footing = middle.y;
    const goal = this.goal(middle);
    this.place(subjects, goal.x, goal.y, 'cutTo');
  }

  /** Given a `centre`, such as an arena's, it settles there for as long as that keeps the subjects in view. */
  follow(subjects: readonly Subject[], centre?: Point): void {
    const { across, down } = this;
    if (subjects.some((subject, index) => this.hasLeaptOutOfView(subject, this.seen[index]))) {
      const from = { x: across.now, y: down.now };
      this.cutTo(subjects);
      const share = Math.min(1, tuning.glide / Math.hypot(across.now - from.x, down.now - from.y));
      this.place(subjects, lerp(across.now, from.x, share), lerp(down.now, from.y, share), 'cutTo');
      return;
    }
    const middle = middleOf(subjects);
    const ahead = middle.facing * tuning.facingLead + clamp(middle.vx, -240, 240) * tuning.leadSeconds;
    this.lead = lerp(this.lead, ahead, tuning.leadEase);
    const isPeeking = subjects.every(({ moves }) => moves.ticksInTag('looksDown') > tuning.peekTicks);
    if (isPeeking) this.look = lerp(this.look, tuning.peek, tuning.lookEase);
    else
      this.look = Math.min(lerp(this.look, this.dropBelow(middle), tuning.lookEase), this.floorBelow(middle));
    this.footing = middle.isSettled ? middle.y : clamp(this.footing, middle.y, middle.y + tuning.jumpWindow);
    const goal = centre
      ? { x: centre.x - pictureWidth / 2, y: centre.y - pictureHeight / 2 }
      : this.goal(middle);
    const x = lerp(across.now, across.within(goal.x), tuning.followEase);
    this.place(subjects, x, lerp(down.now, down.within(goal.y), tuning.followEase), 'moveTo');
  }

  /** The whole pixel of the world at the picture's top left, part of the way through a tick. */
  corner(interpolation: number, hero: Subject): Point {
    return {
      x: this.across.pixel(interpolation, hero.lastX, hero.x),
      y: this.down.pixel(interpolation, hero.lastY, hero.y),
    };
  }

  private goal(middle: Point): Point {
    return {
      x: middle.x + this.lead - pictureWidth / 2,
      y: this.footing + this.look - tuning.headroom - pictureHeight / 2,
    };
  }

  private place(subjects: readonly Subject[], left: number, top: number, how: 'cutTo' | 'moveTo'): void {
    const { margin } = tuning;
    let [x, y] = [left, top];
    for (const subject of subjects.toReversed()) {
      x = clamp(x, subject.x + margin.x - pictureWidth, subject.x - margin.x);
      y = clamp(y, subject.y + margin.below - pictureHeight, subject.y - margin.above);
    }
    this.across[how](x);
    this.down[how](y);
    this.seen = subjects.map((subject) => ({ x: subject.x, y: subject.y }));
  }

  private hasLeaptOutOfView(subject: Subject, before: Point | undefined): boolean {
    if (before && Math.hypot(subject.x - before.x, subject.y - before.y) < tuning.leap) return false;
    const [x, y] = [subject.x - this.across.now, subject.y - this.down.now];
    const { margin } = tuning;
    return (
      x < margin.x || x > pictureWidth - margin.x || y < margin.above || y > pictureHeight - margin.below
    );
  }

  private dropBelow(middle: Middle): number {
    return middle.vy > tuning.fallSpeed && middle.y >= this.footing ? tuning.lookDown : 0;
  }

  private floorBelow({ x, y }: Point): number {
    const row = Math.floor(y / tileSize);
    return Math.max(0, (row + this.site.run(Math.floor(x / tileSize), row, 0, 1, 12)) * tileSize - y);
  }
}

function middleOf(subjects: readonly Subject[]): Middle {
  const mean = (key: 'x' | 'y' | 'vx' | 'vy' | 'facing'): number =>
    subjects.reduce((sum, subject) => sum + subject[key], 0) / subjects.length;
  const isSettled = subjects.every((subject) => subject.onFloor || subject.inWater);
  return { x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy'), facing: mean('facing'), isSettled };
}
