import { atItsFullest, type Flood } from '#game/props/flood';
import { Cell } from '#level/level';
import { ticksPerSecond, tileSize } from '#shared/units';
import { mix } from '../../art/colour';
import { hash, noise } from '../../art/noise';
import type { Area } from '../../painter';
import { zoneLooks } from '../../zones';
import type { DrawContext } from '../draw-context';
import { drawDashes, eachPanel, middleOf } from './area';
import { drawBadge } from './badge';
import type { PropPainter } from './prop-painter';

const bandHeight = 12;
/** It darkens over this many bands. */
const bands = 8;
/** Scenery shows through it, as it does through water tiles. */
const opacity = 0.68;
const stripWidth = 4;
/** Water tints the characters only this far down: enough to show that they are in it, without hiding them. */
const tintDepth = 6;

function surfaceOf({ top, fell }: Flood, { interpolation }: DrawContext): number {
  return Math.round(top - fell * (1 - interpolation));
}

/** Visits the strips of the surface that are in view and in open air, each with the height of its wave. */
function eachStrip(prop: Flood, context: DrawContext, visit: (strip: Area) => void): void {
  const { painter, world } = context;
  const top = surfaceOf(prop, context);
  const seconds = world.clock / ticksPerSecond;
  const swell = prop.fell === 0 ? 0.7 : 1.1;
  eachPanel({ ...prop.spec, top, height: 1 }, [stripWidth, 1], painter.visible, (strip) => {
    const { left } = strip;
    // Under water tiles it has no surface of its own.
    if (world.terrain.has(Cell.solid, left + 1, top + 1) || world.terrain.has(Cell.water, left + 1, top - 1))
      return;
    const dip = swell * (Math.sin(left / 13 + seconds * 2.1) + Math.sin(left / 29 - seconds * 1.3));
    visit({ ...strip, top: top + Math.round(1 + dip) });
  });
}

function drawBody(prop: Flood, context: DrawContext): void {
  const { painter, world } = context;
  const { shallow, deep, foam } = zoneLooks[world.level.zone].water;
  const { visible } = painter;
  const left = Math.max(prop.left, visible.left);
  const width = Math.min(prop.right, visible.left + visible.width) - left;
  const surface = surfaceOf(prop, context);
  const top = surface + 4;
  const colourAt = (band: number): number => mix(shallow, deep, 0.14 + (0.58 * band) / bands);
  eachStrip(prop, context, (strip) =>
    painter.rectangle(strip.left, strip.top, strip.width, top - strip.top, colourAt(0), opacity),
  );
  for (let band = 0; band <= bands && width > 0; band++) {
    const from = Math.max(visible.top, top + band * bandHeight);
    const end = band === bands ? prop.y : Math.min(prop.y, top + (band + 1) * bandHeight);
    const to = Math.min(end, visible.top + visible.height);
    if (to > from) painter.rectangle(left, from, width, to - from, colourAt(band), opacity);
  }
  const seconds = world.clock / ticksPerSecond;
  eachPanel(atItsFullest(prop.spec), [tileSize, tileSize], visible, (cell) => {
    const length = (noise(cell.left / 40 + seconds * 0.35, cell.top / 13 - seconds * 0.2, 3) - 0.56) * 36;
    const y = cell.top + hash(cell.left, cell.top) * cell.height;
    if (length > 2 && y > top) painter.rectangle(cell.left, y, Math.min(length, cell.width), 1, foam, 0.14);
  });
}

export const flood: PropPainter<Flood> = {
  behind(prop, context) {
    const { painter, world } = context;
    const { foam } = zoneLooks[world.level.zone].water;
    if (prop.height > 0) drawBody(prop, context);
    // The tide marks show where the surface can go.
    for (const top of [prop.spec.top, prop.spec.top + prop.spec.travelY])
      if (Math.abs(top - prop.top) > 2)
        drawDashes(painter, { ...prop.spec, top, height: 1 }, painter.visible, foam, 0.22);
  },
  inFront(prop, context) {
    const { painter, world, wiring } = context;
    const { shallow, foam } = zoneLooks[world.level.zone].water;
    if (prop.height > 0)
      eachStrip(prop, context, ({ left, top, width }) => {
        painter.rectangle(left, top + 1, width, Math.min(tintDepth, prop.height), shallow, 0.3);
        painter.rectangle(left, top, width, 1, foam, 0.9);
      });
    const wire = wiring.wire(prop.spec.channel);
    if (wire)
      drawBadge(painter, wire, [
        middleOf(prop.spec)[0],
        Math.min(prop.y - 10, surfaceOf(prop, context) + 20),
      ]);
  },
};
