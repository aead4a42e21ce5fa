import type { Point } from '#level/level';
import { Canvas, textWidth } from './canvas';
import { type MapDrawing, margin } from './map-drawing';
import { colours } from './symbols';

/** A block of text under the legend. */
export interface Note {
  readonly heading: string;
  readonly colour: number;
  readonly lines: readonly string[];
}

const leastWidth = 1300;
const titleHeight = 64;
const lineHeight = 26;
const gap = 44;
/** The room for a symbol, before its name. */
const symbolWidth = 38;

/** Puts a title above a map, and its legend and some notes below, and gives the PNG file. */
export function layOutPage(map: MapDrawing, title: string, subtitle: string, notes: readonly Note[]): Buffer {
  const width = Math.max(leastWidth, map.canvas.width);
  const symbols = [...map.symbols];
  const legend = flow(
    symbols.map(({ name }) => ({ width: symbolWidth + textWidth(name, 2), height: 38 })),
    titleHeight + map.canvas.height - margin / 4,
    width,
  );
  const blocks = flow(
    notes.map(({ heading, lines }) => ({
      width: Math.max(textWidth(heading, 3), ...lines.map((line) => textWidth(line, 2))),
      height: (lines.length + 2) * lineHeight,
    })),
    legend.bottom + lineHeight,
    width,
  );

  const page = new Canvas(width, blocks.bottom, colours.page);
  page.paste(map.canvas, { x: 0, y: titleHeight });
  page.text(title, { x: margin, y: 46 }, 5, colours.ink);
  page.text(subtitle, { x: margin + textWidth(title, 5) + gap, y: 53 }, 3, colours.faint);
  for (const [index, symbol] of symbols.entries()) {
    const { x, y } = legend.places[index] as Point;
    symbol.draw(page, { x: x + 14, y });
    page.text(symbol.name, { x: x + symbolWidth, y }, 2, colours.faint);
  }
  for (const [index, { heading, colour, lines }] of notes.entries()) {
    const { x, y } = blocks.places[index] as Point;
    page.text(heading, { x, y }, 3, colour);
    for (const [row, line] of lines.entries())
      page.text(line, { x, y: y + 8 + (row + 1) * lineHeight }, 2, colours.ink);
  }
  return page.toPng();
}

/** Places boxes from left to right, and wraps them into rows. */
function flow(
  boxes: readonly { width: number; height: number }[],
  top: number,
  pageWidth: number,
): { places: Point[]; bottom: number } {
  let [x, y, bottom] = [margin, top, top];
  const places = boxes.map(({ width, height }) => {
    if (x > margin && x + width > pageWidth - margin) [x, y] = [margin, bottom];
    const place = { x, y };
    x += width + gap;
    bottom = Math.max(bottom, y + height);
    return place;
  });
  return { places, bottom };
}
