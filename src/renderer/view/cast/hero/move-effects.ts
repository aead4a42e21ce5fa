import { chargeOf } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { wouldParry } from '#game/hero/moves/block';
import { tuning } from '#game/tuning';
import { echoTones } from '../../art/palette';
import type { Painter } from '../../painter';
import { ember, gold, outlineColour, silver, type Tones, white } from '../materials';
import { cachedLight, cachedSprite } from '../rig/bake';
import { add, origin, polar, type Vec, wave } from '../rig/geometry';
import type { StateWithClip } from './clips';
import { shownState } from './shown';

/** The colour of a figure's attacks and guard. */
const lights = { hero: gold, echo: echoTones } as const satisfies Record<string, Tones>;
type Light = keyof typeof lights;

const slash = cachedLight((pen, light: Light, age: number) => {
  const radius = tuning.slash.reach + age / 2;
  const from = -120 + 22 * age;
  pen.sweep(origin, lights[light][1], radius, [from, 42], 13 - 1.8 * age);
  pen.sweep(origin, white, radius, [from + 8, 42], 9 - 1.4 * age);
});

/**
 * The guard's arc: broad and white during the parry window, thin after it, and red when posture is about to
 * break.
 */
const guard = cachedLight((pen, light: Light, look: 'parrying' | 'holding' | 'failing', radius: number) => {
  const crescent = (colour: number, thickness: number): void => {
    pen.sweep([-3, 0], colour, radius + 3, [-58, 58], thickness);
    pen.sweep([-3, 0], colour, radius + 3, [58, -58], thickness);
  };
  crescent(look === 'failing' ? ember[1] : lights[light][1], look === 'parrying' ? 4.5 : 2);
  if (look === 'parrying') crescent(white, 2.6);
});

const plunge = cachedLight((pen, light: Light, frame: number) => {
  for (const side of [-1, 1]) {
    pen.poly(lights[light][1], 0, 9, side * 9, -1, side * 13, -20 - 5 * frame, side * 7, -3, 0, 4);
    pen.poly(white, 0, 8, side * 7, 0, side * 10, -9 - 3 * frame, side * 6, -1.5, 0, 5);
  }
});

/** A charge that cannot be banked again without losing it is hollow. */
const orb = cachedLight((pen, tones: Tones, radius: number, degrees: number, isHollow: boolean) => {
  if (radius > 3) pen.star(origin, tones[1], 4, radius + 5, radius - 2, degrees);
  pen.ball(origin, isHollow ? tones[2] : tones[1], radius + Number(isHollow));
  pen.ball(origin, isHollow ? outlineColour : tones[2], radius * 0.75);
});

const copyPip = cachedSprite((pen) => pen.stamp(origin, { b: echoTones[1], p: echoTones[2] }, '.b. bpb .b.'));

export interface Charge {
  /** From 0 to 1. At 1 the light becomes a star. */
  readonly level: number;
  /** How many more times it can be banked and kept. A pip circles a full charge for each. */
  readonly copies: number;
}

/** The light at the muzzle. */
export function drawCharge(
  painter: Painter,
  [x, y]: Vec,
  { level: charge, copies }: Charge,
  tones: Tones,
  clock: number,
): void {
  const radius = charge < 1 ? 1 + Math.round(charge * 2) : 4;
  painter.glow(x, y, 12 + 14 * charge, tones[1], 0.3);
  painter.sprite(orb(tones, radius, ((clock >> 2) % 6) * 15, copies === 0), x, y);
  for (let copy = 0; copy < copies && charge === 1; copy++)
    painter.sprite(copyPip(), ...add([x, y], polar(-4 * clock + (360 * copy) / tuning.chargeCopies, 11)));
  for (let mote = 0; mote < 5 && charge < 1; mote++) {
    const life = clock / 14 + mote / 5;
    const [across, down] = polar(mote * 72 + Math.floor(life) * 47, 14 * (1 - (life % 1)));
    painter.rectangle(Math.round(x + across), Math.round(y + down), 1, 1, tones[2]);
  }
}

const puff = cachedLight((pen, radius: number) => pen.ball(origin, silver[2], radius));

function drawSteam(painter: Painter, muzzle: Vec, clock: number): void {
  painter.glow(...muzzle, 14, ember[1], 0.4);
  for (const phase of [0, 1 / 3, 2 / 3]) {
    const age = (clock / 30 + phase) % 1;
    painter.sprite(puff(1 + Math.round(age * 2)), ...add(muzzle, [2 * wave(age + phase), -3 - 15 * age]), {
      alpha: 0.8 * (1 - age),
    });
  }
}

/** `feet` is where the hero is drawn, and `ticks` how long the move has lasted. */
type MoveEffect = (painter: Painter, hero: Hero, feet: Vec, ticks: number, light: Light) => void;

function chestOf({ height }: Hero, y: number): number {
  return y - Math.round(height * 0.55);
}

/** Half of the Shove clip. */
const shoveStepTicks = 16;

const moveEffects: Readonly<Partial<Record<StateWithClip, MoveEffect>>> = {
  Slash(painter, hero, [x, y], ticks, light) {
    const { firstTick, lastTick } = tuning.slash;
    if (ticks < firstTick || ticks > lastTick) return;
    painter.sprite(slash(light, ticks - firstTick), x + 4 * hero.facing, chestOf(hero, y) - 1, {
      scaleX: hero.facing,
    });
  },
  Block(painter, hero, [x, y], _ticks, light) {
    const strained = hero.posture > 0.65 * tuning.maxPosture;
    const look = wouldParry(hero) ? 'parrying' : strained ? 'failing' : 'holding';
    painter.sprite(guard(light, look, 16), x, chestOf(hero, y), { scaleX: hero.facing });
  },
  Parry(painter, hero, [x, y], ticks, light) {
    const alpha = 1 - ticks / tuning.parryTicks;
    painter.sprite(guard(light, 'parrying', 18 + ticks), x, chestOf(hero, y), { scaleX: hero.facing, alpha });
  },
  /** Grit, thrown back by whichever foot is slipping. */
  Shove(painter, { facing, inWater }, [x, y], ticks, light) {
    const slip = (ticks % shoveStepTicks) / shoveStepTicks;
    const heel = x - facing * (7 + 8 * Math.min(1, slip * 1.4));
    for (let grain = 0; grain < 4 && !inWater; grain++) {
      const age = (ticks / 12 + grain / 4) % 1;
      const [left, top] = [heel - facing * 10 * age, y - 1 - (3 + 2 * grain) * wave(age / 2.4)];
      if (grain % 2) painter.rectangle(left, top, 1, 1, lights[light][2]);
      else painter.sprite(puff(1 + Math.round(age)), left, top, { alpha: 0.7 * (1 - age) });
    }
  },
  Dive(painter, { world }, [x, y], ticks, light) {
    if (ticks > 2) painter.sprite(plunge(light, (world.clock >> 1) & 1), x, y);
  },
};

/** Draws the effects of a hero's current move and weapon: slash arcs, the guard, the charge and steam. */
export function drawMoveEffects(painter: Painter, hero: Hero, feet: Vec, muzzle: Vec, light: Light): void {
  const { moves, gear, world } = hero;
  const { clip, ticks } = shownState(moves);
  moveEffects[clip]?.(painter, hero, feet, ticks, light);
  const level = chargeOf(gear);
  if (level !== undefined)
    drawCharge(painter, muzzle, { level, copies: hero.chargeCopies }, lights[light], world.clock);
  if (gear.hasTag('tooHot')) drawSteam(painter, muzzle, world.clock);
}
