import type { Rectangle } from 'electron';
import * as v from 'valibot';
import { between, field, section } from '#shared/lenient';
import { pictureHeight, pictureWidth } from '#shared/units';

const maxCoordinate = 100_000;
const integerFrom = (min: number): v.GenericSchema<unknown, number> =>
  v.pipe(between(min, maxCoordinate), v.integer());
const boundsSchema = v.object({
  x: integerFrom(-maxCoordinate),
  y: integerFrom(-maxCoordinate),
  width: integerFrom(pictureWidth),
  height: integerFrom(pictureHeight),
});

export const windowStateSchema = section({
  /** The frame's place when it is neither maximised nor fullscreen. */
  bounds: field(v.nullable(boundsSchema), null),
  maximized: field(v.boolean(), false),
  fullscreen: field(v.boolean(), false),
});

export type WindowState = v.InferOutput<typeof windowStateSchema>;

/** Without a place, Electron centres the window on the primary display. */
export type WindowPlacement = Rectangle | { width: number; height: number; useContentSize: true };

/** Room for the title bar and borders. */
const frameAllowance = 48;

/** Where to open: as before if that is still on a display, and otherwise in the middle of the primary one. */
export function placeWindow(
  saved: Rectangle | null,
  primary: Rectangle,
  all: readonly Rectangle[],
): WindowPlacement {
  if (saved) {
    const [area] = all.toSorted((one, other) => overlap(saved, other) - overlap(saved, one));
    if (area && overlap(saved, area) > 0) return pullInside(saved, area);
  }
  const fits = Math.min(primary.width / pictureWidth, (primary.height - frameAllowance) / pictureHeight);
  const scale = clamp(Math.floor(fits), 1, 2);
  return { width: pictureWidth * scale, height: pictureHeight * scale, useContentSize: true };
}

function overlap(one: Rectangle, other: Rectangle): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

function pullInside(window: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(window.width, area.width);
  const height = Math.min(window.height, area.height);
  const x = clamp(window.x, area.x, area.x + area.width - width);
  const y = clamp(window.y, area.y, area.y + area.height - height);
  return { x, y, width, height };
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
