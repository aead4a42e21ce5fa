import type { Entity } from '#game/entity';
import { isWater } from '#game/physics/water';
import type { World } from '#game/world/world';
import { Cell } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import { toneOf } from '../art/colour';
import { lerp } from '../art/numbers';
import type { Colour } from '../art/pixels';
import type { Painter } from '../painter';
import type { TileGrid } from '../terrain/tile-grid';

export interface Particle {
  readonly kind: ParticleKind;
  x: number;
  y: number;
  /** In pixels a second. */
  vx: number;
  vy: number;
  /** In ticks. While its age is negative it is waiting to appear. */
  age: number;
  readonly life: number;
  readonly size: number;
  /** Which way it points, in radians. */
  readonly angle: number;
  /** It passes through these as it ages. */
  readonly colours: readonly Colour[];
  /** It stays centred on this entity. */
  readonly follows?: Entity | undefined;
}

/** A particle as it is drawn in one frame. `progress` runs from 0 to 1 over its life. */
interface ParticleFrame {
  x: number;
  y: number;
  progress: number;
  tint: Colour;
}

export interface ParticleKind {
  /** Large effects go behind the characters, so as not to hide them. */
  readonly isBehind?: boolean;
  readonly gravity?: number;
  /** The share of its speed lost each tick. */
  readonly drag?: number;
  /** What it does on meeting rock. By default, nothing. */
  readonly onHittingRock?: 'bounces' | 'dies';
  /** It is removed when it leaves this medium. */
  readonly livesIn?: 'air' | 'water';
  draw(painter: Painter, particle: Particle, frame: Readonly<ParticleFrame>): void;
}

export const maxParticles = 700;

export class Particles {
  private readonly live: Particle[] = [];
  private readonly frame: ParticleFrame = { x: 0, y: 0, progress: 0, tint: 0 };

  constructor(
    private readonly world: World,
    private readonly grid: TileGrid,
  ) {}

  get count(): number {
    return this.live.length;
  }

  /** At the limit the oldest particle is dropped, because the newest shows what just happened. */
  add(particle: Particle): void {
    if (this.live.length === maxParticles) this.live.shift();
    this.live.push(particle);
  }

  clear(): void {
    this.live.length = 0;
  }

  step(): void {
    let kept = 0;
    for (const particle of this.live) {
      particle.age++;
      if (particle.age < particle.life && (particle.age <= 0 || this.move(particle)))
        this.live[kept++] = particle;
    }
    this.live.length = kept;
  }

  draw(painter: Painter, side: 'behind' | 'over', interpolation: number): void {
    const { frame } = this;
    for (const particle of this.live) {
      const { follows, kind } = particle;
      if (particle.age < 0 || (kind.isBehind ? 'behind' : 'over') !== side) continue;
      frame.x = follows
        ? lerp(follows.lastX, follows.x, interpolation)
        : particle.x + (particle.vx * interpolation) / ticksPerSecond;
      frame.y = follows
        ? lerp(follows.lastY, follows.y, interpolation) - follows.height / 2
        : particle.y + (particle.vy * interpolation) / ticksPerSecond;
      frame.progress = (particle.age + interpolation) / (particle.life + 1);
      frame.tint = toneOf(particle.colours, lerp(-0.5, particle.colours.length - 0.5, frame.progress));
      kind.draw(painter, particle, frame);
    }
  }

  /** Returns false if the particle should be removed. */
  private move(particle: Particle): boolean {
    const { gravity = 0, drag = 0, onHittingRock, livesIn } = particle.kind;
    particle.x += particle.vx / ticksPerSecond;
    particle.y += particle.vy / ticksPerSecond;
    particle.vx *= 1 - drag;
    particle.vy = particle.vy * (1 - drag) + gravity / ticksPerSecond;
    const { x, y, vx, vy } = particle;
    if (onHittingRock === 'dies' && this.grid.hasAt(x, y, Cell.solid)) return false;
    if (onHittingRock === 'bounces') {
      if (this.grid.hasAt(x + vx / ticksPerSecond, y, Cell.solid)) particle.vx *= -0.4;
      if (this.grid.hasAt(x, y + vy / ticksPerSecond, Cell.solid)) {
        particle.vy *= -0.35;
        particle.vx *= 0.7;
      }
    }
    if (livesIn === 'water') return isWater(this.world, x, y);
    return livesIn !== 'air' || vy < 0 || !isWater(this.world, x, y);
  }
}
