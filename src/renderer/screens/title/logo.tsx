import type { JSX } from 'preact';
import { PixelArt } from '#ui';
import { logoBitmap } from '../art/logo';
import { scarfBitmap } from '../art/scarf';

// The same element every time, so that it is never traced twice.
const logo = (
  <h1 class="logo" aria-label="Pushdown">
    <span class="scarf">
      <PixelArt bitmap={scarfBitmap()} />
    </span>
    <PixelArt bitmap={logoBitmap()} class="letters" />
  </h1>
);

export function Logo(): JSX.Element {
  return logo;
}
