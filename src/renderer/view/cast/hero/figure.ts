import { clamp } from '#game/maths';
import type { Painter, Sprite, Style } from '../../painter';
import { cachedSprite, memoize } from '../rig/bake';
import { type BakedClip, bakeClips } from '../rig/clip';
import { add, origin, polar, roundTo, type Vec } from '../rig/geometry';
import { moveClips } from './clips';
import type { Colouring } from './colourings';
import { linkClips } from './link-clips';
import { barrel, type Weapon, weapons } from './parts';
import type { HeroPose } from './pose';
import { frameOf, type HeroFrame, type Joints, standing } from './rig';
import { upperClips } from './upper-clips';
import { variantClips } from './variant-clips';

const degreesPerStep = 15;

const bakedBodyClips = bakeClips<Joints>({ ...moveClips, ...variantClips, ...linkClips }, standing);
const bakedUpperClips = memoize((aim: number) =>
  bakeClips(
    Object.fromEntries(Object.entries(upperClips).map(([name, clip]) => [name, clip(aim)])),
    standing,
  ),
);
const weapon = cachedSprite((pen, gear: Weapon, grip: number) =>
  pen.at(origin, grip, () => weapons[gear](pen)),
);

export function bakedClipOf(clip: string): BakedClip<Joints> {
  return bakedBodyClips.get(clip) ?? (bakedBodyClips.get('Idle') as BakedClip<Joints>);
}

/** The frames that a pose takes its legs, torso and arms from. */
function layersOf({
  clip,
  ticks,
  upper,
  upperTicks,
  aim,
}: HeroPose): Record<'legs' | 'torso' | 'arms', HeroFrame> {
  const legs = frameOf(bakedClipOf(clip).at(ticks));
  const baked =
    bakedUpperClips(roundTo(clamp(aim, -90, 90), degreesPerStep)).get(upper) ?? bakedBodyClips.get(upper);
  const arms = baked ? frameOf(baked.at(upperTicks)) : legs;
  return { legs, torso: legs.upright ? arms : legs, arms };
}

/** Draws `pose` with its feet at `place`. The style's scale squashes the whole figure about them. */
export function drawFigure(
  painter: Painter,
  pose: HeroPose,
  [x, y]: Vec,
  colouring: Pick<Colouring, 'recolour'>,
  style: Style = {},
): void {
  const { legs, torso, arms } = layersOf(pose);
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
  const shoulder = add(legs.hip, torso.shoulder);
  const gear = Object.hasOwn(weapons, pose.gear) ? (pose.gear as Weapon) : 'Ready';
  layer(arms.farArm, shoulder);
  layer(legs.legs, origin);
  layer(torso.torso, legs.hip);
  layer(torso.head, add(legs.hip, torso.face));
  layer(arms.nearArm, shoulder);
  layer(weapon(gear, roundTo(arms.grip, degreesPerStep)), add(shoulder, arms.hand));
}

/** Where a part of the posed figure is, from its feet, in the world's directions. */
export function locate(pose: HeroPose, part: 'neck' | 'face' | 'muzzle' | 'freeHand'): Vec {
  const { legs, torso, arms } = layersOf(pose);
  const fromHip = {
    neck: torso.neck,
    face: torso.face,
    muzzle: add(add(torso.shoulder, arms.hand), polar(arms.grip, barrel)),
    freeHand: add(torso.shoulder, arms.farHand),
  }[part];
  const [along, down] = add(legs.hip, fromHip);
  return [Math.round(along) * pose.facing, Math.round(down)];
}
