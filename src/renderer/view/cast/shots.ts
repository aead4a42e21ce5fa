import type { Shot, ShotStyle } from '#game/combat/shot';
import { echoTones } from '../art/palette';
import { type DrawContext, feetOf } from './draw-context';
import { ember, gold, magenta, type Tones, white } from './materials';
import { cachedSprite } from './rig/bake';
import { angleOf, origin, roundTo } from './rig/geometry';

type Look = ShotStyle | 'unblockable';

/** The hero's shots are streaks. An enemy's are outlined: round if they can be blocked, and barbed if not. */
const looks: Readonly<Record<Look, { readonly tones: Tones; readonly tail: number }>> = {
  shot: { tones: gold, tail: 16 },
  charged: { tones: gold, tail: 32 },
  returned: { tones: [gold[1], gold[2], white], tail: 28 },
  hostile: { tones: ember, tail: 12 },
  unblockable: { tones: magenta, tail: 12 },
};

const bolt = cachedSprite(
  (
    pen,
    look: Look,
    [dark, middle, light]: Tones,
    radius: number,
    tail: number,
    degrees: number,
    frame: number,
  ) => {
    pen.at(origin, degrees, () => {
      pen.noOutline(() => {
        pen.rod(origin, [-tail, frame - 0.5], dark, radius, 0.5);
        pen.rod(origin, [-tail * 0.7, 0], middle, radius - 0.7, 0.5);
        pen.rod([0.5, 0], [-tail * 0.35, 0], light, radius * 0.6, 0.5);
        if (look === 'charged') pen.sweep([-5 - frame, 0], white, radius + 8, [-65, 65], 2.5);
        pen.ball([0.5, 0], white, radius * 0.6, radius * 0.45);
      });
      if (look === 'unblockable') pen.star(origin, middle, 4, radius + 5, radius - 1.5, 45 * frame);
      if (look === 'hostile') pen.ball(origin, middle, radius);
      if (look === 'hostile' || look === 'unblockable')
        pen.ball(origin, frame ? white : light, radius * 0.62);
    });
  },
);

export function drawShot(shot: Shot, context: DrawContext): void {
  const { painter, world } = context;
  const look = shot.unblockable ? 'unblockable' : shot.style;
  const { tail } = looks[look];
  // Not asked of the owner, because a called echo's shot may outlast it.
  const isEchoed = shot.style !== 'hostile' && !world.heroes.some(({ id }) => id === shot.owner);
  const tones = isEchoed ? echoTones : looks[look].tones;
  const [x, feet] = feetOf(shot, context);
  const y = feet - shot.height / 2;
  const owner = world.entity(shot.owner);
  // A new shot's tail must not stick out behind whoever fired it.
  const room = owner ? roundTo(Math.hypot(x - owner.x, y - owner.middleY) * 0.7, 4) : tail;
  const degrees = roundTo(angleOf(shot.vx, shot.vy), 7.5);
  painter.glow(x, y, 10 + 2 * shot.width, tones[1], 0.4);
  painter.sprite(
    bolt(look, tones, shot.width / 2, Math.min(tail, room), degrees, (world.clock >> 2) & 1),
    x,
    y,
  );
}
