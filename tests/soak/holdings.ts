import type { Page } from '@playwright/test';
import type { App } from '../../src/renderer/app/app';

declare const app: App;

/** Longer than the slowest fade, after which a piece of music lets its nodes go. */
const quietMilliseconds = 4000;

/** Runs in the page, before its own scripts. It counts at the WebGL context, not by the renderer's own books. */
export function countGpuObjects() {
  const live = new Set();
  const context = WebGL2RenderingContext.prototype;
  for (const kind of [
    'Buffer',
    'Texture',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Program',
    'Shader',
  ]) {
    const [create, remove] = [context[`create${kind}`], context[`delete${kind}`]];
    context[`create${kind}`] = function (...args) {
      const object = create.apply(this, args);
      live.add(object);
      return object;
    };
    context[`delete${kind}`] = function (object) {
      live.delete(object);
      remove.call(this, object);
    };
  }
  Reflect.set(window, 'gpuObjects', live);
}

/** What the page holds once its sounds have died away and its garbage is collected. */
export async function holdings(page: Page): Promise<Record<string, number>> {
  // Audio keeps real time, however fast the game is run, and this screen's music may still be being made.
  await page.waitForFunction(() => Reflect.get(app.sound, 'rendering') === null, null, { polling: 100 });
  await page.waitForTimeout(quietMilliseconds);
  const tools = await page.context().newCDPSession(page);
  // The second pass frees what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  await tools.detach();
  return {
    heapKB: Math.round(usedSize / 1024),
    buffersKB: Math.round(backingStorageSize / 1024),
    gpuObjects: await page.evaluate(() => Reflect.get(window, 'gpuObjects').size),
    audioNodes: await page.evaluate(() => app.sound.liveNodes()),
    domNodes: nodes,
    listeners: jsEventListeners,
  };
}
