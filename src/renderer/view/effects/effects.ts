import type { Entity } from '#game/entity';
import { Cell, type Point } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import { Dice } from '../art/noise';
import type { Colour } from '../art/pixels';
import type { Area } from '../painter';
import type { Scenery } from '../scenery';
import { Flash } from './flash';
import { droplet, steam } from './kinds';
import { type ParticleKind, Particles } from './particles';
import { Shake } from './shake';

interface Mark {
  readonly size: number;
  /** In ticks. */
  readonly life: number;
  readonly delay?: number;
  readonly colours: readonly Colour[];
  readonly angle?: number;
  readonly rides?: Entity | undefined;
}

/** A spray. Each particle has up to the size, life and speed given. */
interface Spray extends Mark {
  readonly count: number;
  readonly speed: number;
  /** How far to each side of `angle` it fans out, in radians. By default, all the way round. */
  readonly fan?: number;
  /** How far from the place they may start. */
  readonly scatter?: Point;
}

const surfaceReach = 72;
const dripTicks = 190;
const steamTicks = 16;

/** The passing things in a level's picture, and the means that recipes have of making them. */
export class Effects {
  readonly particles: Particles;
  readonly shake = new Shake();
  readonly flash = new Flash();
  /** The share of each spray that is made. */
  density = 1;
  private readonly dice = new Dice(1);
  /** The scenery's own clock, which runs on through hit-stop and past the exit. */
  ticks = 0;

  constructor(readonly scenery: Scenery) {
    this.particles = new Particles(scenery.site);
  }

  get seconds(): number {
    return this.ticks / ticksPerSecond;
  }

  step(visible: Area): void {
    const tick = ++this.ticks;
    this.particles.step();
    this.shake.step();
    this.flash.step();
    this.scenery.terrain.eachFixture(visible, ({ kind, x, y, seed }) => {
      if (kind.sheds === 'drip' && (tick + seed) % dripTicks === 0) {
        this.mark(droplet, { x, y: y + 6 }, { size: 1, life: 90, colours: [this.scenery.look.water.foam] });
      } else if (kind.sheds === 'steam' && (tick + seed) % steamTicks === 0) {
        const colours = [this.scenery.look.dust];
        this.spray(
          steam,
          { x, y: y - 78 },
          { count: 1, speed: 22, angle: -1.4, fan: 0.4, size: 7, life: 130, colours },
        );
      }
    });
  }

  clear(): void {
    this.particles.clear();
    this.shake.clear();
    this.flash.clear();
    this.scenery.water.calm();
  }

  isUnderWater({ x, y }: Point): boolean {
    return this.scenery.site.hasAt(x, y, Cell.water);
  }

  /** The first rock or ledge along a unit vector, or the point itself if there is none near. */
  surfaceAlong(from: Point, dx: number, dy: number): Point {
    for (let out = 2; out < surfaceReach; out += 2) {
      if (this.scenery.site.hasAt(from.x + dx * out, from.y + dy * out, Cell.solid | Cell.oneWay)) {
        return { x: from.x + dx * (out - 2), y: from.y + dy * (out - 2) };
      }
    }
    return from;
  }

  floorUnder(from: Point): Point {
    return this.surfaceAlong(from, 0, 1);
  }

  /** One particle, at rest. */
  mark(
    kind: ParticleKind,
    { x, y }: Point,
    { size, life, colours, angle = 0, delay = 0, rides }: Mark,
  ): void {
    this.particles.add({ kind, x, y, vx: 0, vy: 0, age: -delay, life, size, angle, colours, rides });
  }

  spray(kind: ParticleKind, from: Point, spray: Spray): void {
    const { dice } = this;
    const { fan = Math.PI, scatter = { x: 0, y: 0 }, colours } = spray;
    const count = Math.ceil(spray.count * this.density);
    for (let index = 0; index < count; index++) {
      const angle = (spray.angle ?? 0) + fan * ((2 * (index + dice.between(0, 1))) / count - 1);
      const speed = spray.speed * dice.between(0.35, 1);
      this.particles.add({
        kind,
        x: from.x + scatter.x * dice.between(-1, 1),
        y: from.y + scatter.y * dice.between(-1, 1),
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        age: -dice.whole(0, spray.delay ?? 0),
        life: spray.life * dice.between(0.6, 1),
        size: Math.max(1, spray.size * dice.between(0.55, 1)),
        angle,
        colours,
      });
    }
  }
}
