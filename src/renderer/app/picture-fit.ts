import type { Settings } from '#saves/settings';
import { pictureHeight, pictureWidth } from '#shared/units';

/** Where the picture lies in the window, in CSS pixels, and how many of those one of its own covers. */
export interface Fit {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

interface Viewport {
  readonly innerWidth: number;
  readonly innerHeight: number;
  readonly devicePixelRatio: number;
}

/** Works in the display's own pixels, so that the picture stays sharp when the system scales windows. */
export function fitPicture(viewport: Viewport, scaling: Settings['video']['scaling']): Fit {
  const ratio = viewport.devicePixelRatio;
  const width = Math.round(viewport.innerWidth * ratio);
  const height = Math.round(viewport.innerHeight * ratio);
  const largest = Math.min(width / pictureWidth, height / pictureHeight);
  const scale = scaling === 'whole-pixels' && largest >= 1 ? Math.floor(largest) : largest;
  return {
    left: Math.floor((width - pictureWidth * scale) / 2) / ratio,
    top: Math.floor((height - pictureHeight * scale) / 2) / ratio,
    scale: scale / ratio,
  };
}
