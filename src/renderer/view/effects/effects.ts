import type { Entity } from '#game/entity';
import { floodAt, isWater } from '#game/physics/water';
import type { World } from '#game/world/world';
import { Cell, type Point } from '#level/level';
import { ticksPerSecond, tileSize } from '#shared/units';
import type { Colour } from '../art/pixels';
import { ArtRandom } from '../art/random';
import type { Area } from '../painter';
import type { Scenery } from '../scenery';
import { Flash } from './flash';
import { droplet, steam } from './particle-kinds';
import { type ParticleKind, Particles } from './particles';
import { Shake } from './shake';

export interface SpawnOptions {
  readonly size: number;
  /** In ticks. */
  readonly life: number;
  readonly delay?: number;
  readonly colours: readonly Colour[];
  readonly angle?: number;
  readonly follows?: Entity | undefined;
}

/** Each particle gets a random size, life and speed, up to the values given. */
export interface SprayOptions extends SpawnOptions {
  readonly count: number;
  readonly speed: number;
  /** How far to each side of `angle` it fans out, in radians. By default, all the way round. */
  readonly spread?: number;
  /** How far from the spray's origin a particle may start. */
  readonly scatter?: Point;
}

const surfaceReach = 72;
const dripTicks = 190;
const steamTicks = 16;

/** A level's particles, screen shake and flash, with helpers for spawning particles. */
export class Effects {
  readonly shake = new Shake();
  readonly flash = new Flash();
  /** The fraction of each spray's particles that are spawned. */
  density = 1;
  /** The scenery's own clock, which runs on through hit-stop and past the exit. */
  ticks = 0;

  constructor(
    readonly world: World,
    readonly scenery: Scenery,
    readonly particles = new Particles(world, scenery.grid),
    readonly random = new ArtRandom(1),
  ) {}

  get seconds(): number {
    return this.ticks / ticksPerSecond;
  }

  step(visible: Area): void {
    const tick = ++this.ticks;
    this.particles.step();
    this.shake.step();
    this.flash.step();
    this.scenery.terrain.eachDecoration(visible, ({ kind, x, y, seed }) => {
      if (kind.emits === 'drip' && (tick + seed) % dripTicks === 0) {
        this.spawn(droplet, { x, y: y + 6 }, { size: 1, life: 90, colours: [this.scenery.look.water.foam] });
      } else if (kind.emits === 'steam' && (tick + seed) % steamTicks === 0) {
        const colours = [this.scenery.look.dust];
        this.spray(
          steam,
          { x, y: y - 78 },
          { count: 1, speed: 22, angle: -1.4, spread: 0.4, size: 7, life: 130, colours },
        );
      }
    });
  }

  clear(): void {
    this.particles.clear();
    this.shake.clear();
    this.flash.clear();
    this.scenery.water.clearRipples();
  }

  isUnderWater({ x, y }: Point): boolean {
    return isWater(this.world, x, y);
  }

  /** The height of the surface that a point has just crossed, be it a flood's or that of water tiles. */
  waterSurfaceNear({ x, y }: Point): number {
    const flood = floodAt(this.world, x, y) ?? floodAt(this.world, x, y + tileSize);
    return flood && y - flood.top < tileSize ? flood.top : this.scenery.water.surfaceNear({ x, y });
  }

  /** The first rock or ledge along a unit vector, or the point itself if there is none near. */
  surfaceAlong(from: Point, dx: number, dy: number): Point {
    for (let out = 2; out < surfaceReach; out += 2) {
      if (this.scenery.grid.hasAt(from.x + dx * out, from.y + dy * out, Cell.solid | Cell.oneWay)) {
        return { x: from.x + dx * (out - 2), y: from.y + dy * (out - 2) };
      }
    }
    return from;
  }

  floorUnder(from: Point): Point {
    return this.surfaceAlong(from, 0, 1);
  }

  /** Spawns one particle, with no velocity. */
  spawn(
    kind: ParticleKind,
    { x, y }: Point,
    { size, life, colours, angle = 0, delay = 0, follows }: SpawnOptions,
  ): void {
    this.particles.add({ kind, x, y, vx: 0, vy: 0, age: -delay, life, size, angle, colours, follows });
  }

  spray(kind: ParticleKind, from: Point, spray: SprayOptions): void {
    const { random } = this;
    const { spread = Math.PI, scatter = { x: 0, y: 0 }, colours } = spray;
    const count = Math.ceil(spray.count * this.density);
    for (let index = 0; index < count; index++) {
      const angle = (spray.angle ?? 0) + spread * ((2 * (index + random.between(0, 1))) / count - 1);
      const speed = spray.speed * random.between(0.35, 1);
      this.particles.add({
        kind,
        x: from.x + scatter.x * random.between(-1, 1),
        y: from.y + scatter.y * random.between(-1, 1),
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        age: -random.integer(0, spray.delay ?? 0),
        life: spray.life * random.between(0.6, 1),
        size: Math.max(1, spray.size * random.between(0.55, 1)),
        angle,
        colours,
      });
    }
  }
}
