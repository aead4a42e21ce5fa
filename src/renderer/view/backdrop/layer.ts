import { clamp } from '#game/maths';
import { pictureHeight } from '#shared/units';
import { makeRamp, mix } from '../art/colour';
import { dither } from '../art/noise';
import { PixelCanvas, transparent } from '../art/pixel-canvas';
import type { Colour } from '../art/pixels';
import type { ArtRandom } from '../art/random';
import type { ToneRamp } from '../art/shapes';
import type { Area, SceneryPainter, SparseImage } from '../painter';
import { OcclusionMask } from './occlusion-mask';

/**
 * Something that moves within a backdrop layer. `draw` is given its position in the world, and the areas that
 * are visible.
 */
export interface LayerAnimation {
  readonly x: number;
  readonly y: number;
  /** Which side of its layer it is drawn on. Lights are in front too, and are left out at low quality. */
  readonly plane: 'behind' | 'front' | 'light';
  draw(painter: SceneryPainter, x: number, y: number, seconds: number, within: readonly Area[]): void;
  /** If `draw` can stray outside `within`, this draws in its place where another backdrop lies alongside. */
  drawClipped?: LayerAnimation['draw'];
}

export interface LayerDepth {
  /** How far the layer moves for each pixel that the camera does. */
  readonly parallax: number;
  /** The layer repeats horizontally after this many pixels. */
  readonly width: number;
  /** How much taller than the picture it is. It slides by this much from a level's top to its bottom. */
  readonly extraHeight: number;
}

export const layerDepths = {
  far: { parallax: 0.1, width: 896, extraHeight: 40 },
  middle: { parallax: 0.24, width: 1152, extraHeight: 96 },
  near: { parallax: 0.46, width: 1344, extraHeight: 168 },
} as const satisfies Record<string, LayerDepth>;

export interface Layer extends LayerDepth {
  readonly image: SparseImage;
  readonly animations: readonly LayerAnimation[];
  /** What it hides of the layers behind it. */
  readonly occlusion: OcclusionMask;
}

/** All that lies behind a level. */
export interface Backdrop {
  /** Fills the picture, and never moves. */
  readonly sky: SparseImage;
  /** Far to near. */
  readonly layers: readonly Layer[];
}

/** A layer while it is being painted. */
export interface LayerBuilder {
  readonly canvas: PixelCanvas;
  readonly tones: ToneRamp;
  readonly random: ArtRandom;
  readonly animations: LayerAnimation[];
}

/** The colours of one backdrop layer. */
export interface LayerPalette {
  readonly dark: Colour;
  readonly light: Colour;
  /** The light that catches the edges of things. */
  readonly rim: Colour;
  /** The colour that the layer fades into at its top and at its bottom, and by how much, from 0 to 1. */
  readonly fogTop: readonly [Colour, number];
  readonly fogBottom: readonly [Colour, number];
}

const fogBands = 8;

export function paintLayer(
  depth: LayerDepth,
  palette: LayerPalette,
  random: ArtRandom,
  paint: (layer: LayerBuilder) => void,
): Layer {
  const canvas = new PixelCanvas(0, 0, depth.width, pictureHeight + depth.extraHeight, true);
  const animations: LayerAnimation[] = [];
  paint({ canvas, tones: makeRamp([palette.dark, palette.light], 5), random, animations });
  addRimLight(canvas, palette.rim);
  for (let y = 0; y < canvas.height; y++) {
    const height = y / canvas.height;
    const [colour, strength] = height < 0.42 ? palette.fogTop : palette.fogBottom;
    const thickness = clamp(Math.abs(height - 0.42) / 0.45, 0, 1) ** 1.3 * fogBands;
    canvas.box(0, y, canvas.width, 1, (x, _y, under) =>
      under === transparent
        ? transparent
        : mix(under, colour, (dither(thickness, x, y) / fogBands) * strength),
    );
  }
  return { ...depth, image: canvas.toImage(), occlusion: new OcclusionMask(canvas), animations };
}

function addRimLight(canvas: PixelCanvas, rim: Colour): void {
  canvas.fill((x, y, under) => {
    if (under === transparent || y === 0) return under;
    const isEdge = canvas.at(x - 1, y) === transparent || canvas.at(x, y - 1) === transparent;
    // A thin line would be all edge, and would fade into the sky.
    return isEdge && canvas.at(x + 2, y + 2) !== transparent ? mix(under, rim, 0.6) : under;
  });
}

/** Visits `count` x positions spread roughly evenly across a layer, from a random start. */
export function spreadAcross(
  { canvas, random }: LayerBuilder,
  count: number,
  visit: (x: number, index: number) => void,
): void {
  const start = random.between(0, canvas.width);
  for (let index = 0; index < count; index++) {
    visit(
      Math.round(start + ((index + random.between(-0.2, 0.2)) * canvas.width) / count) % canvas.width,
      index,
    );
  }
}
