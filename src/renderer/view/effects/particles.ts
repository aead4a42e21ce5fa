import type { Entity } from '#game/entity';
import { Cell } from '#level/level';
import { ticksPerSecond } from '#shared/units';
import { toneOf } from '../art/colour';
import { lerp } from '../art/numbers';
import type { Colour } from '../art/pixels';
import type { Painter } from '../painter';
import type { Site } from '../terrain/site';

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
  /** It stays on the middle of this figure. */
  readonly rides?: Entity | undefined;
}

/** A particle at one instant between ticks. `spent` runs from 0 to 1 over its life. */
interface Instant {
  x: number;
  y: number;
  spent: number;
  tint: Colour;
}

export interface ParticleKind {
  /** Large effects go behind the figures, so that they never hide what they draw the eye to. */
  readonly isBehind?: boolean;
  readonly gravity?: number;
  /** The share of its speed lost each tick. */
  readonly drag?: number;
  /** What it does on meeting rock. By default, nothing. */
  readonly lands?: 'bounces' | 'ends';
  /** It ends on leaving this. */
  readonly livesIn?: 'air' | 'water';
  draw(painter: Painter, particle: Particle, instant: Readonly<Instant>): void;
}

export const mostParticles = 700;

export class Particles {
  private readonly live: Particle[] = [];
  private readonly instant: Instant = { x: 0, y: 0, spent: 0, tint: 0 };

  constructor(private readonly site: Site) {}

  get count(): number {
    return this.live.length;
  }

  /** When there are too many the oldest goes, since the newest tells of what just happened. */
  add(particle: Particle): void {
    if (this.live.length === mostParticles) this.live.shift();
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
    const { instant } = this;
    for (const particle of this.live) {
      const { rides, kind } = particle;
      if (particle.age < 0 || (kind.isBehind ? 'behind' : 'over') !== side) continue;
      instant.x = rides
        ? lerp(rides.lastX, rides.x, interpolation)
        : particle.x + (particle.vx * interpolation) / ticksPerSecond;
      instant.y = rides
        ? lerp(rides.lastY, rides.y, interpolation) - rides.height / 2
        : particle.y + (particle.vy * interpolation) / ticksPerSecond;
      instant.spent = (particle.age + interpolation) / (particle.life + 1);
      instant.tint = toneOf(particle.colours, lerp(-0.5, particle.colours.length - 0.5, instant.spent));
      kind.draw(painter, particle, instant);
    }
  }

  /** Says whether it lives on. */
  private move(particle: Particle): boolean {
    const { gravity = 0, drag = 0, lands, livesIn } = particle.kind;
    particle.x += particle.vx / ticksPerSecond;
    particle.y += particle.vy / ticksPerSecond;
    particle.vx *= 1 - drag;
    particle.vy = particle.vy * (1 - drag) + gravity / ticksPerSecond;
    const { x, y, vx, vy } = particle;
    if (lands === 'ends' && this.site.hasAt(x, y, Cell.solid)) return false;
    if (lands === 'bounces') {
      if (this.site.hasAt(x + vx / ticksPerSecond, y, Cell.solid)) particle.vx *= -0.4;
      if (this.site.hasAt(x, y + vy / ticksPerSecond, Cell.solid)) {
        particle.vy *= -0.35;
        particle.vx *= 0.7;
      }
    }
    if (livesIn === 'water') return this.site.hasAt(x, y, Cell.water);
    return livesIn !== 'air' || vy < 0 || !this.site.hasAt(x, y, Cell.water);
  }
}
