import { chromium } from '@playwright/test';
import { launchOptions } from '#support/chromium';
import { servePage } from '#support/serve-page';
import type { Figures } from './index';
import { busiestScene } from './render/busiest-scene';
import type { Contests } from './render/page';

declare const contests: Contests;

const spriteSeconds = 2;
/** The two renderers take turns, so that a busy spell on the machine falls on both. */
const spriteRounds = 2;

/** Frames a second with software WebGL in a 1280 by 720 window: in real play, and beside Phaser. */
export async function run(): Promise<Figures> {
  const scene = busiestScene();
  const site = await servePage(`${import.meta.dirname}/render`);
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(site.url);
    const played = await page.evaluate((given) => contests.scene(given, 'auto'), scene);
    const sprites = { ours: 0, phaser: 0 };
    for (let round = 0; round < spriteRounds; round++) {
      for (const name of ['ours', 'phaser'] as const) {
        await page.reload();
        const fps = await page.evaluate(([contest, seconds]) => contests[contest](seconds), [
          name,
          spriteSeconds,
        ] as const);
        sprites[name] += fps / spriteRounds;
      }
    }
    return {
      fps: played.fps,
      drawCalls: played.drawCalls,
      ratioToPhaser: sprites.ours / sprites.phaser,
      scene: `${scene.level.id} from tick ${scene.from}`,
      effects: played.isLowQuality ? 'light' : 'full',
      spriteFps: sprites.ours,
      phaserSpriteFps: sprites.phaser,
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
