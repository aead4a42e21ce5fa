import type { Surge } from '#game/props/surge';
import type { Zone } from '#level/zones';
import { mix } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import { wrap } from '../../art/numbers';
import type { Colour } from '../../art/pixels';
import type { Area } from '../../painter';
import type { DrawContext } from '../draw-context';
import { bone, ember, magenta, outlineColour, white } from '../materials';
import { cachedSprite } from '../rig/bake';
import { origin } from '../rig/geometry';
import { eachPanel } from './area';
import type { PropPainter } from './prop-painter';

interface SurgeLook {
  /** From the front inward. */
  readonly colours: readonly [Colour, Colour, Colour, Colour];
  readonly fleck: Colour;
  /** How far the front stands out, from 0 to 1, at a place along it. */
  edge(along: number, clock: number): number;
}

const billowing = (along: number, clock: number): number => noise(along / 18, clock / 26, 7);

const melt: SurgeLook = {
  colours: [0xfff2b0, 0xffb02e, ember[1], 0x9c1c1e],
  fleck: 0xffe2a0,
  edge: billowing,
};

/** A zone with no look of its own has the melt. */
const looks: Readonly<Record<string, SurgeLook>> = {
  cistern: {
    colours: [white, 0xffe08a, 0xe0452e, 0x6a1226],
    fleck: white,
    edge: (along, clock) => noise(along / 5, clock / 7, 5),
  },
  archive: {
    colours: [bone[1], 0xd11f45, 0x5e0b2a, 0x1c1224],
    fleck: bone[1],
    edge: (along, clock) => wrap(along + clock * 1.5, 16) / 16,
  },
  overflow: {
    colours: [white, magenta[1], magenta[0], 0x24082c],
    fleck: magenta[2],
    edge: (along, clock) => hash(along >> 2, clock >> 3),
  },
};

const lookOf = (zone: Zone): SurgeLook => looks[zone] ?? melt;

/** How deep behind the front each of the first three colours reaches. */
const depths = [3, 10, 26] as const;
const raggedness = 8;
const stripWidth = 2;

/** The part of a surge from one depth behind its front to another, and over a stretch along that front. */
function slice(prop: Surge, [from, to]: readonly [number, number], along: number, length: number): Area {
  const { x, y } = prop.heading;
  const [near, far] = [from, Math.max(from, Math.min(to, x === 0 ? prop.height : prop.width))];
  if (x === 0) {
    const top = y < 0 ? Math.round(prop.top) + near : Math.round(prop.y) - far;
    return { left: along, width: length, top, height: far - near };
  }
  const left = x < 0 ? Math.round(prop.left) + near : Math.round(prop.right) - far;
  return { top: along, height: length, left, width: far - near };
}

function drawMass(prop: Surge, { painter, world }: DrawContext): void {
  const { colours, fleck, edge } = lookOf(world.level.zone);
  const { visible } = painter;
  const fill = ({ left, top, width, height }: Area, colour: Colour, alpha = 1): void => {
    const [x, y] = [Math.max(left, visible.left), Math.max(top, visible.top)];
    const right = Math.min(left + width, visible.left + visible.width);
    const bottom = Math.min(top + height, visible.top + visible.height);
    if (right > x && bottom > y) painter.rectangle(x, y, right - x, bottom - y, colour, alpha);
  };
  const isUpright = prop.heading.x !== 0;
  const start = isUpright ? Math.max(prop.top, visible.top) : Math.max(prop.left, visible.left);
  const end = isUpright
    ? Math.min(prop.y, visible.top + visible.height)
    : Math.min(prop.right, visible.left + visible.width);
  fill(slice(prop, [raggedness, Number.POSITIVE_INFINITY], start, end - start), colours[3]);
  for (const depth of [-22, -10]) fill(slice(prop, [depth, raggedness], start, end - start), colours[2], 0.1);
  for (let along = Math.ceil(start / stripWidth) * stripWidth; along < end; along += stripWidth) {
    const front = Math.round(raggedness * (0.6 - edge(along, world.clock)));
    const stagger = Math.round(10 * noise(along / 11, world.clock / 50, 3));
    const bounds = [front, front + depths[0], front + depths[1], depths[2] + stagger];
    for (const layer of [0, 1, 2] as const)
      fill(
        slice(prop, [bounds[layer] as number, bounds[layer + 1] as number], along, stripWidth),
        colours[layer],
      );
  }
  // The flecks keep their places in the level, so they are laid out over all that the surge will ever cover.
  const { left, top, width, height, travel } = prop.spec;
  const whole = {
    left: left + Math.min(0, travel.x),
    top: top + Math.min(0, travel.y),
    width: width + Math.abs(travel.x),
    height: height + Math.abs(travel.y),
  };
  eachPanel(whole, [24, 24], visible, (cell, column, row) => {
    const life = wrap(world.clock / 70 + hash(column, row), 1);
    const place = { x: cell.left + hash(column, row, 1) * 18, y: cell.top + 20 * (1 - life) };
    if (prop.distanceTo(place) < -depths[1])
      painter.rectangle(
        place.x,
        place.y,
        2 + 4 * hash(row, column),
        2,
        mix(colours[2], fleck, life),
        1 - life,
      );
  });
}

const warning = cachedSprite((pen, degrees: number) =>
  pen.at(origin, degrees, () => {
    pen.poly(ember, -5, -8, 6, 0, -5, 8, -2, 0);
    pen.dot([1, 0], outlineColour);
  }),
);

/** It warns from this far out of sight. */
const warningRange = 160;

/** Arrows at the edge of the picture, which brighten as a surge that is out of sight comes nearer. */
function drawWarning(prop: Surge, { painter, world }: DrawContext): void {
  const { left, top, width, height } = painter.visible;
  const { x, y } = prop.heading;
  const edge = { x: left + (width * (1 - x)) / 2, y: top + (height * (1 - y)) / 2 };
  const gap = prop.distanceTo(edge);
  if (gap <= 0 || gap > warningRange) return;
  const inward = 10 + wrap(world.clock / 6, 5);
  for (const share of [-0.2, 0, 0.2]) {
    const place = { x: edge.x + x * inward + y * share * width, y: edge.y + y * inward + x * share * height };
    const isInLane =
      x === 0 ? place.x > prop.left && place.x < prop.right : place.y > prop.top && place.y < prop.y;
    if (isInLane)
      painter.sprite(warning(x === 0 ? 90 * y : 90 - 90 * x), place.x, place.y, {
        alpha: 1 - (0.7 * gap) / warningRange,
      });
  }
}

export const surge: PropPainter<Surge> = {
  behind: drawMass,
  inFront(prop, context) {
    if (prop.changing) drawWarning(prop, context);
  },
};
