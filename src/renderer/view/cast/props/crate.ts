import { isWater } from '#game/physics/water';
import type { Crate } from '#game/props/crate';
import { mix } from '../../art/colour';
import { type DrawContext, feetOf } from '../draw-context';
import { cavity, pine, steel, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';
import type { PropPainter } from './prop-painter';

const plankHeight = 6;

/** Drawn about its middle. An arrow to each side says that it can be shoved. */
function drawBoards(pen: Pen, across: number, down: number): void {
  const isSmall = Math.min(across, down) < 12;
  const frame = isSmall ? 2 : 4;
  const [innerAcross, innerDown] = [across - frame, down - frame];
  pen.box(pine, -across, -down, 2 * across, 2 * down);
  pen.clipped(() => {
    pen.box(mix(pine[0], pine[1], 0.4), -innerAcross, -innerDown, 2 * innerAcross, 2 * innerDown);
    for (let top = -innerDown; top < innerDown - 1; top += plankHeight)
      pen.box(mix(pine[0], cavity, 0.4), -innerAcross, top, 2 * innerAcross, 1);
  });
  pen.newPart();
  for (const side of isSmall ? [1] : [-1, 1])
    pen.rod(
      [side * (1 - innerAcross), innerDown - 1],
      [side * (innerAcross - 1), 1 - innerDown],
      pine,
      frame / 2 + 0.2,
    );
  pen.newPart();
  const bracket = isSmall ? 3 : 8;
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      pen.poly(
        steel,
        x * across,
        y * down,
        x * (across - bracket),
        y * down,
        x * (across - bracket),
        y * (down - frame),
        x * (across - frame),
        y * (down - bracket),
        x * across,
        y * (down - bracket),
      );
      if (!isSmall) pen.dot([x * (across - 2.5), y * (down - 2.5)], steel[0]);
    }
    if (!isSmall) pen.poly(white, x * (innerAcross - 5), 0, x * innerAcross, -4.5, x * innerAcross, 4.5);
  }
}

/** Its outline is inside its box, so that crates in a pile do not overlap. */
const body = cachedSprite((pen, width: number, height: number) =>
  pen.at([width % 2 ? -0.5 : 0, -height / 2], 0, () => drawBoards(pen, width / 2 - 1, height / 2 - 1)),
);

const wetShade = 0x0a3c48;
const squashTicks = 9;
const squashPixels = 3;

/** Water darkens it up to the waterline, and laps at its sides. */
function drawWaterline(
  { width, height }: Crate,
  x: number,
  y: number,
  { painter, world }: DrawContext,
): void {
  let depth = 0;
  while (depth < height && isWater(world, x, y - depth - 1)) depth++;
  painter.rectangle(x - width / 2, y - depth, width, depth, wetShade, 0.4);
  if (depth === 0 || depth === height) return;
  const ripple = (world.clock / 70) % 1;
  for (const side of [-1, 1])
    painter.rectangle(x + side * (width / 2 + 3 + 9 * ripple) - 3, y - depth - 1, 6, 1, white, 1 - ripple);
}

export const crate: PropPainter<Crate> = {
  inFront(prop, context) {
    const { painter, world, history } = context;
    const { id, width, height } = prop;
    const [x, y] = feetOf(prop, context);
    const isWet = isWater(world, x, y - 1);
    // It holds still under a rider, whose feet do not bob with it.
    const bobs = isWet && !prop.onFloor && !world.registry.bodies.some(({ floor }) => floor === id);
    const bob = bobs ? Math.round(1.2 * wave(world.clock / 130 + id / 3)) : 0;
    const squash = Math.ceil(squashPixels * Math.max(0, 1 - history.since('crateLand', id) / squashTicks));
    painter.sprite(body(width + 2 * Math.floor(squash / 2), height - squash), x, y + bob);
    if (isWet) drawWaterline(prop, x, y + bob, context);
  },
};
