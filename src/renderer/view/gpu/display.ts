import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OrthographicCamera,
  type RawShaderMaterial,
  Scene,
  Sphere,
  Vector2,
  WebGLRenderer,
} from 'three';
import { pictureHeight, pictureWidth } from '#shared/units';
import { atlasHeight, atlasWidth } from './atlas';
import type { Batch } from './batch';
import { quadMaterial } from './material';
import { maxQuads } from './quads';

const cornersOfTwoTriangles = [0, 1, 2, 2, 1, 3];

export interface GpuStats {
  /** In the last frame. */
  readonly drawCalls: number;
  readonly textures: number;
  readonly geometries: number;
}

/** Puts a Batch on a canvas. All it keeps on the GPU is one texture and one mesh, made once. */
export class Display {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, pictureWidth, 0, pictureHeight, -1, 1);
  private readonly texture = new DataTexture(null, atlasWidth, atlasHeight);
  private readonly geometry = new BufferGeometry();
  private readonly material: RawShaderMaterial = quadMaterial(this.texture);
  private readonly positions: BufferAttribute;
  private readonly colours: InterleavedBuffer;
  private readonly listeners = new AbortController();

  /** Throws where there is no WebGL2. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly batch: Batch,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: false, depth: false, stencil: false });
    this.renderer.setSize(pictureWidth, pictureHeight, false);
    // This only allocates the texture. `present` uploads each picture when it is first drawn.
    this.texture.source.dataReady = false;
    this.texture.needsUpdate = true;
    this.positions = new BufferAttribute(batch.quads.positions, 4).setUsage(DynamicDrawUsage);
    this.colours = new InterleavedBuffer(new Uint8Array(batch.quads.colours.buffer), 8).setUsage(
      DynamicDrawUsage,
    );
    this.buildMesh();
    // Three recreates its own objects, but the texture comes back blank, so every picture must be uploaded
    // again.
    canvas.addEventListener('webglcontextrestored', () => batch.atlas.clear(), this.listeners);
  }

  get gpuStats(): GpuStats {
    const { render, memory } = this.renderer.info;
    return { drawCalls: render.calls, textures: memory.textures, geometries: memory.geometries };
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** Shows what the batch has collected. */
  present(): void {
    if (this.isLost) return;
    for (const { pixels, left, top } of this.batch.atlas.pendingUploads.splice(0)) {
      const upload = new DataTexture(pixels.data, pixels.width, pixels.height);
      this.renderer.copyTextureToTexture(upload, this.texture, null, new Vector2(left, top));
    }
    const { count } = this.batch.quads;
    this.positions.addUpdateRange(0, count * 16);
    this.positions.needsUpdate = true;
    this.colours.addUpdateRange(0, count * 32);
    this.colours.needsUpdate = true;
    this.geometry.setDrawRange(0, count * cornersOfTwoTriangles.length);
    this.renderer.render(this.scene, this.camera);
    // The drawing can then go on while the rest of the frame's script runs.
    this.renderer.getContext().flush();
  }

  dispose(): void {
    this.listeners.abort();
    this.geometry.dispose();
    this.material.dispose();
    this.texture.dispose();
    this.renderer.dispose();
  }

  private buildMesh(): void {
    const indices = new Uint16Array(maxQuads * 6).map(
      (_, at) => Math.floor(at / 6) * 4 + (cornersOfTwoTriangles[at % 6] ?? 0),
    );
    this.geometry.setIndex(new BufferAttribute(indices, 1));
    this.geometry.setAttribute('position', this.positions);
    this.geometry.setAttribute('multiply', new InterleavedBufferAttribute(this.colours, 4, 0, true));
    this.geometry.setAttribute('addend', new InterleavedBufferAttribute(this.colours, 4, 4, true));
    // The batch has done the culling, so Three need not measure the mesh.
    this.geometry.boundingSphere = new Sphere();
    const mesh = new Mesh(this.geometry, this.material);
    mesh.frustumCulled = false;
    this.scene.add(mesh);
  }
}
