import type { Point } from '#level/level';
import type { Colour } from '../art/pixels';
import { outlineColour } from '../cast/materials';
import { colourOf, drawBadge, type Wire } from '../cast/props/badge';
import { cachedSprite } from '../cast/rig/bake';
import { angleOf, origin, roundTo } from '../cast/rig/geometry';
import type { Wiring } from '../cast/wiring';
import type { Area, SceneryPainter } from '../painter';
import type { Link } from './links';
import { partWithin, pointAlong, spacedAlong } from './segments';

/** Pointers keep this far inside the picture, clear of Survey's frame and its legend. */
const inset = { side: 22, top: 44, bottom: 22 };
/** A wire stops this far short of each end, so as not to hide it. */
const clearance = 12;
const arrowGap = 56;
const arrowSpeed = 0.5;
/** Pointers to one channel that are nearer to each other than this are drawn as one. */
const pointerGap = 20;

const arrow = cachedSprite((pen, colour: Colour, degrees: number) =>
  pen.at(origin, degrees, () => pen.poly(colour, -4, -4, 4, 0, -4, 4)),
);

const pointer = cachedSprite((pen, colour: Colour, degrees: number) => {
  pen.at(origin, degrees, () => pen.poly(colour, 5, -7.5, 18, 0, 5, 7.5));
  pen.ball([0.5, 0.5], colour, 9);
  pen.ball([0.5, 0.5], outlineColour, 7.5);
});

const ring = cachedSprite((pen, colour: Colour) => {
  pen.ball([0.5, 0.5], colour, clearance + 1);
  pen.erase(() => pen.ball([0.5, 0.5], colour, clearance - 0.5));
});

interface Pointer extends Point {
  readonly wire: Wire;
  readonly degrees: number;
}

const headingOf = (from: Point, to: Point): number => roundTo(angleOf(to.x - from.x, to.y - from.y), 15);

function holds({ left, top, width, height }: Area, { x, y }: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

/** A wire is whole while it is powered, and dashed while it is not. Arrows run along it to what it works. */
function drawWire(painter: SceneryPainter, { from, to }: Link, wire: Wire, ticks: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [enters, leaves] = partWithin(from, to, painter.visible) ?? [0, 0];
  const [first, last] = [Math.max(enters * length, clearance), Math.min(leaves * length, length - clearance)];
  const colour = colourOf(wire.number);
  // Marks are counted from the wire's own start, so that they stay put as the camera moves.
  const marks = (gap: number, offset: number): Point[] => {
    const start = offset + gap * Math.ceil((first - offset) / gap);
    return start < last
      ? spacedAlong(
          [start, last].map((at) => pointAlong(from, to, at / length)),
          gap,
        )
      : [];
  };
  const dots = wire.powered ? marks(1.5, 0) : [0, 1.5, 3].flatMap((offset) => marks(9, offset));
  for (const { x, y } of dots) painter.rectangle(x - 2, y - 2, 4, 4, outlineColour);
  for (const { x, y } of dots) painter.rectangle(x - 1, y - 1, 2, 2, colour);
  const sprite = arrow(colour, headingOf(from, to));
  for (const { x, y } of marks(arrowGap, (ticks * arrowSpeed) % arrowGap)) painter.sprite(sprite, x, y);
  for (const { x, y } of [from, to]) painter.sprite(ring(colour), x, y);
}

/** Where the wire leaves the picture, for each of its ends that is out of sight. */
function pointersOf({ from, to }: Link, wire: Wire, visible: Area): Pointer[] {
  const track = {
    left: visible.left + inset.side,
    top: visible.top + inset.top,
    width: visible.width - 2 * inset.side,
    height: visible.height - inset.top - inset.bottom,
  };
  return (
    [
      [from, to],
      [to, from],
    ] as const
  ).flatMap(([near, far]) => {
    const part = partWithin(near, far, track);
    if (!part || holds(visible, far)) return [];
    return [{ ...pointAlong(near, far, part[1]), wire, degrees: headingOf(near, far) }];
  });
}

export function drawLinks(
  painter: SceneryPainter,
  links: readonly Link[],
  wiring: Wiring,
  ticks: number,
): void {
  const pointers: Pointer[] = [];
  for (const link of links) {
    const wire = wiring.wire(link.channel);
    if (!wire) continue;
    drawWire(painter, link, wire, ticks);
    for (const next of pointersOf(link, wire, painter.visible)) {
      const isShown = (other: Pointer): boolean =>
        other.wire.number === wire.number && Math.hypot(other.x - next.x, other.y - next.y) < pointerGap;
      if (!pointers.some(isShown)) pointers.push(next);
    }
  }
  for (const { x, y, wire, degrees } of pointers) {
    painter.sprite(pointer(colourOf(wire.number), degrees), x, y);
    drawBadge(painter, wire, [Math.round(x), Math.round(y)]);
  }
}
