import './glyph.css';
import type { JSX } from 'preact';
import type { PadControl } from '#controls/pad-controls';
import type { KeyLabels } from '#input/key-labels';
import type { Source } from '#input/source';
import { type Bitmap, PixelArt } from '#ui';
import { msg, t } from '#words';
import { type Picture, padGlyphs } from './pad-glyphs';
import { block, marks, shapes, stamp } from './shapes';

const mouseGlyphs: Readonly<Record<string, Picture>> = {
  Mouse0: { name: msg('Left click'), bitmap: stamp(shapes.mouse, block(3, 4), -2, -2), tint: 'yellow' },
  Mouse1: { name: msg('Middle click'), bitmap: stamp(shapes.mouse, block(3, 5), 0, -3), tint: 'yellow' },
  Mouse2: { name: msg('Right click'), bitmap: stamp(shapes.mouse, block(3, 4), 2, -2), tint: 'yellow' },
  Mouse3: { name: msg('Mouse back'), bitmap: stamp(shapes.mouse, marks.Left, 8), tint: 'yellow' },
  Mouse4: { name: msg('Mouse forward'), bitmap: stamp(shapes.mouse, marks.Right, 8), tint: 'yellow' },
};

const arrowKeys: Readonly<Record<string, Bitmap>> = {
  ArrowUp: marks.Up,
  ArrowDown: marks.Down,
  ArrowLeft: marks.Left,
  ArrowRight: marks.Right,
};

interface GlyphProps {
  readonly family: Source['family'];
  readonly control: string;
  readonly keyLabels: KeyLabels;
}

/** One key or button, as it looks on the device. */
export function Glyph({ family, control, keyLabels }: GlyphProps): JSX.Element {
  const picture = family === 'keyboard' ? mouseGlyphs[control] : padGlyphs[family][control as PadControl];
  if (picture) {
    return (
      <span class="glyph" role="img" aria-label={t(picture.name)} data-tint={picture.tint}>
        <PixelArt bitmap={picture.bitmap} />
      </span>
    );
  }
  const label = keyLabels.of(control);
  const arrow = arrowKeys[control];
  return (
    <span class="glyph keycap" role="img" aria-label={label}>
      {arrow ? <PixelArt bitmap={arrow} /> : label}
    </span>
  );
}
