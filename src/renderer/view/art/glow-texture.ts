import { dither } from './noise';
import { Pixels } from './pixels';

const bands = 14;
const radii = [8, 16, 32, 64, 96];
const textures = new Map<number, Pixels>();

/**
 * A white disc that fades towards its edge. It is baked near the radius asked for, so that scaling does not
 * coarsen its dither.
 */
export function glowTexture(wanted: number): Pixels {
  let radius = 0;
  for (radius of radii) if (radius * 1.25 >= wanted) break;
  const texture = textures.get(radius) ?? bakeGlow(radius);
  textures.set(radius, texture);
  return texture;
}

function bakeGlow(radius: number): Pixels {
  const pixels = new Pixels(radius * 2, radius * 2);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const nearness = Math.max(0, 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius);
      pixels.set(x, y, 0xffffff, (dither(nearness ** 1.7 * bands, x, y, 0.9) / bands) * 255);
    }
  }
  return pixels;
}
