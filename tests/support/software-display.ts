import { pictureHeight, pictureWidth } from '#shared/units';
import { Pixels } from '#view/art/pixels';
import { atlasHeight, atlasWidth } from '#view/gpu/atlas';
import type { Batch } from '#view/gpu/batch';
import type { Area } from '#view/painter';

const wholePicture = { left: 0, top: 0, width: pictureWidth, height: pictureHeight };

/** Does in Node what the view's shader does on the GPU, so that frames can be had without a browser. */
export class SoftwareDisplay {
  private readonly texture = new Uint8Array(atlasWidth * atlasHeight * 4);

  constructor(private readonly batch: Batch) {}

  /** The picture of what the batch has collected. Asking for `only` a part of it is quicker. */
  present(only: Area = wholePicture): Pixels {
    const { atlas, quads, visible } = this.batch;
    for (const { pixels, left, top } of atlas.pendingUploads.splice(0)) {
      for (let y = 0; y < pixels.height; y++) {
        const row = pixels.data.subarray(y * pixels.width * 4, (y + 1) * pixels.width * 4);
        this.texture.set(row, ((top + y) * atlasWidth + left) * 4);
      }
    }
    const picture = new Pixels(visible.width, visible.height);
    new Uint32Array(picture.data.buffer).fill(0xff000000);
    const colours = new Uint8Array(quads.colours.buffer);
    for (let quad = 0; quad < quads.count; quad++) {
      this.fill(
        picture,
        only,
        quads.positions.subarray(quad * 16, quad * 16 + 16),
        colours.subarray(quad * 32),
      );
    }
    return picture;
  }

  private fill(picture: Pixels, only: Area, corners: Float32Array, colour: Uint8Array): void {
    const [x0, y0, u0, v0, x1, y1, u1, , x2, y2, , v2, x3, y3] = corners;
    const area = (x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0);
    const left = Math.max(only.left, Math.floor(Math.min(x0, x1, x2, x3)));
    const right = Math.min(only.left + only.width, Math.max(x0, x1, x2, x3));
    const bottom = Math.min(only.top + only.height, Math.max(y0, y1, y2, y3));
    const out = new Uint8ClampedArray(picture.data.buffer);
    const { texture } = this;
    for (let y = Math.max(only.top, Math.floor(Math.min(y0, y1, y2, y3))); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = ((x + 0.5 - x0) * (y2 - y0) - (y + 0.5 - y0) * (x2 - x0)) / area;
        const down = ((y + 0.5 - y0) * (x1 - x0) - (x + 0.5 - x0) * (y1 - y0)) / area;
        if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) continue;
        const from = (((v0 + (v2 - v0) * down) | 0) * atlasWidth + ((u0 + (u1 - u0) * across) | 0)) * 4;
        const alpha = texture[from + 3] / 255;
        if (alpha === 0) continue;
        const to = (y * picture.width + x) * 4;
        const kept = 1 - (colour[3] / 255) * alpha;
        for (let channel = 0; channel < 3; channel++) {
          const own = (texture[from + channel] * colour[channel]) / 255 + colour[4 + channel];
          out[to + channel] = own * alpha + out[to + channel] * kept;
        }
      }
    }
  }
}
