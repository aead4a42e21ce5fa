import { clamp } from '#game/maths';
import type { Painter, Sprite, Style } from '../../painter';
import { drawing, remember } from '../rig/bake';
import { type Reel, reelsOf } from '../rig/clip';
import { add, origin, polar, stepped, type Vec } from '../rig/geometry';
import { moveClips } from './clips';
import type { Colouring } from './colourings';
import { joinClips } from './joins';
import { barrel, type Weapon, weapons } from './parts';
import type { HeroPose } from './pose';
import { frameOf, type HeroFrame, type Joints, standing } from './rig';
import { upperClips } from './upper-clips';
import { variantClips } from './variant-clips';

const degreesPerStep = 15;

const bodyReels = reelsOf<Joints>({ ...moveClips, ...variantClips, ...joinClips }, standing);
const upperReels = remember((aim: number) =>
  reelsOf(Object.fromEntries(Object.entries(upperClips).map(([name, clip]) => [name, clip(aim)])), standing),
);
const weapon = drawing((pen, gear: Weapon, grip: number) => pen.at(origin, grip, () => weapons[gear](pen)));

export function reelOf(clip: string): Reel<Joints> {
  return bodyReels.get(clip) ?? (bodyReels.get('Idle') as Reel<Joints>);
}

/** The frames that a pose takes its legs, trunk and arms from. */
function layersOf({
  clip,
  ticks,
  upper,
  upperTicks,
  aim,
}: HeroPose): Record<'legs' | 'trunk' | 'arms', HeroFrame> {
  const legs = frameOf(reelOf(clip).at(ticks));
  const reel = upperReels(stepped(clamp(aim, -90, 90), degreesPerStep)).get(upper) ?? bodyReels.get(upper);
  const arms = reel ? frameOf(reel.at(upperTicks)) : legs;
  return { legs, trunk: legs.upright ? arms : legs, arms };
}

/** Draws `pose` with its feet at `place`. The style's scale squashes the whole figure about them. */
export function drawFigure(
  painter: Painter,
  pose: HeroPose,
  [x, y]: Vec,
  colouring: Pick<Colouring, 'recolour'>,
  style: Style = {},
): void {
  const { legs, trunk, arms } = layersOf(pose);
  const { scaleY = 1 } = style;
  const scaleX = (style.scaleX ?? 1) * pose.facing;
  const mirrored = { ...style, scaleX };
  const layer = (sprite: Sprite, [along, down]: Vec): void =>
    painter.sprite(
      colouring.recolour(sprite),
      x + Math.round(along * scaleX),
      y + Math.round(down * scaleY),
      mirrored,
    );
  const shoulder = add(legs.hip, trunk.shoulder);
  const gear = Object.hasOwn(weapons, pose.gear) ? (pose.gear as Weapon) : 'Ready';
  layer(arms.farArm, shoulder);
  layer(legs.legs, origin);
  layer(trunk.trunk, legs.hip);
  layer(trunk.head, add(legs.hip, trunk.face));
  layer(arms.nearArm, shoulder);
  layer(weapon(gear, stepped(arms.grip, degreesPerStep)), add(shoulder, arms.hand));
}

/** Where a part of the posed figure is, from its feet, in the world's directions. */
export function locate(pose: HeroPose, part: 'neck' | 'face' | 'muzzle'): Vec {
  const { legs, trunk, arms } = layersOf(pose);
  const fromHip =
    part === 'muzzle' ? add(add(trunk.shoulder, arms.hand), polar(arms.grip, barrel)) : trunk[part];
  const [along, down] = add(legs.hip, fromHip);
  return [Math.round(along) * pose.facing, Math.round(down)];
}
