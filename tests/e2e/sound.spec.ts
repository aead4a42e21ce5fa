import { build, type PreviewServer, preview } from 'vite';
import { expect, test } from '#support/browser-test';
import type { Probe } from './sound-page/probe';

test.use({ hasSound: true });

declare const probe: Probe;

const audible = 0.03;
const silent = 0.001;
/** The mixer's own nodes, and those of a piece with no combat layer. */
const nodes = { mixer: 10, piece: 3 };

let server: PreviewServer;
let warnings: string[];

const poll = (page, read) => expect.poll(() => page.evaluate(read), { intervals: [50] });

test.beforeAll(async () => {
  const config = {
    configFile: false,
    root: `${import.meta.dirname}/sound-page`,
    logLevel: 'warn',
    build: { outDir: test.info().outputPath('probe'), emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  server = await preview(config);
});

test.afterAll(() => server.close());

test.beforeEach(({ page }) => {
  warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
});

async function openAndPress(page) {
  await page.goto(server.resolvedUrls.local[0]);
  await page.keyboard.press('Enter');
}

async function openWithMusic(page) {
  await openAndPress(page);
  await poll(page, () => probe.peak()).toBeGreaterThan(audible);
}

test.afterEach(() => expect(warnings).toEqual([]));

test('sound waits for the first press, then survives pausing and refocusing', async ({ page }) => {
  await openWithMusic(page);
  expect(await page.evaluate(() => probe.nodesBeforePress)).toBe(0);
  await poll(page, () => probe.above(3000)).toBeGreaterThan(-70);

  await page.evaluate(() => probe.sound.setMuffle('pause'));
  await poll(page, () => probe.above(3000)).toBeLessThan(-85);
  await poll(page, () => probe.peak()).toBeGreaterThan(audible);

  await page.evaluate(() => probe.setHidden(true));
  await poll(page, () => probe.state()).toBe('suspended');
  await page.evaluate(() => probe.hear());
  expect(await page.evaluate(() => probe.sound.liveNodes())).toBe(nodes.mixer + nodes.piece);

  await page.evaluate(() => probe.setHidden(false));
  await poll(page, () => probe.state()).toBe('running');
  await page.evaluate(() => probe.sound.setMuffle('none'));
  await poll(page, () => probe.above(3000)).toBeGreaterThan(-70);
});

test('pieces that were prepared wait their turn, and then start at once, each time', async ({ page }) => {
  await openWithMusic(page);
  await page.evaluate(() => probe.sound.prepareMusic(['title', 'boss']));
  await poll(page, () => Reflect.get(probe.sound, 'rendering')).toBe(null);
  const counts = await page.evaluate(() => [
    probe.sound.liveNodes(),
    ...['title', 'boss', 'title'].map((piece) => {
      probe.sound.setMusic(piece);
      return probe.sound.liveNodes();
    }),
  ]);
  expect(counts).toEqual([1, 2, 3, 4].map((pieces) => nodes.mixer + pieces * nodes.piece));
});

test('each volume silences its own sounds and no others', async ({ page }) => {
  await openWithMusic(page);
  const parry = () => {
    probe.hear(['parry']);
    return probe.peak();
  };
  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 0, effects: 1, voices: 1 }));
  await poll(page, () => probe.peak()).toBeLessThan(silent);
  await poll(page, parry).toBeGreaterThan(audible);

  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 0, effects: 0, voices: 0 }));
  await poll(page, parry).toBeLessThan(silent);

  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 1, effects: 0, voices: 0 }));
  await poll(page, () => probe.peak()).toBeGreaterThan(audible);

  await page.evaluate(() => probe.sound.setVolumes({ master: 0, music: 1, effects: 1, voices: 1 }));
  await poll(page, parry).toBeLessThan(silent);
});

test('voices have a volume of their own, and mono puts a sound from one side in both ears', async ({
  page,
}) => {
  await openWithMusic(page);
  const speak = () => {
    probe.sound.speak('ladle');
    return probe.peak();
  };
  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 0, effects: 1, voices: 0 }));
  await poll(page, speak).toBeLessThan(silent);
  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 0, effects: 0, voices: 1 }));
  await poll(page, speak).toBeGreaterThan(audible);

  const fromTheRight = () => {
    probe.sound.hear([{ type: 'windUp', source: 1, x: 250, y: 0, dx: 0, dy: 0 }], { x: 0, y: 0 });
    return probe.lean();
  };
  await page.evaluate(() => probe.sound.setVolumes({ master: 1, music: 0, effects: 1, voices: 0 }));
  await poll(page, fromTheRight).toBeGreaterThan(2);
  await page.evaluate(() => probe.sound.setMono(true));
  await poll(page, fromTheRight).toBeCloseTo(1);
});

test('a fight brings in the combat layer of the piece last asked for', async ({ page }) => {
  await openWithMusic(page);
  await page.evaluate(() => {
    for (const music of ['title', 'ending', 'cistern'] as const) probe.sound.setMusic(music);
  });
  // The Cistern's two loops, once the last piece has faded.
  await poll(page, () => probe.sound.liveNodes()).toBe(nodes.mixer + nodes.piece + 1);
  await poll(page, () => probe.above(7000)).toBeLessThan(-100);
  await page.evaluate(() => probe.sound.setCombat(true));
  await poll(page, () => probe.above(7000)).toBeGreaterThan(-85);
});

test('a storm of events is capped, does not clip, and leaves no node behind', async ({ page }) => {
  await openWithMusic(page);
  const most = await page.evaluate(async () => {
    const most = { nodes: 0, peak: 0 };
    for (let burst = 0; burst < 30; burst++) {
      probe.hear();
      most.nodes = Math.max(most.nodes, probe.sound.liveNodes());
      await new Promise((resolve) => setTimeout(resolve, 40));
      most.peak = Math.max(most.peak, probe.peak());
    }
    probe.sound.setMusic(null);
    return most;
  });
  expect(most.nodes).toBe(nodes.mixer + nodes.piece + 24 * 3);
  expect(most.peak).toBeLessThan(1);
  await poll(page, () => probe.sound.liveNodes()).toBe(nodes.mixer);
});

test('at volume 0, even the first shot is silent', async ({ page }) => {
  await openWithMusic(page);
  const peak = await page.evaluate(async () => {
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    // A shot at full volume, and time for it to end, so that nothing is playing when the volume changes.
    probe.hear(['fire']);
    await sleep(700);
    probe.sound.setVolumes({ master: 1, music: 0, effects: 0, voices: 0 });
    while (probe.peak() > 0.0001) await sleep(50);
    probe.hear(['fire']);
    let peak = 0;
    for (let look = 0; look < 10; look++, await sleep(50)) peak = Math.max(peak, probe.peak());
    return peak;
  });
  expect(peak).toBeLessThan(silent);
});

test('after a device error, sound comes back with no press, and without the cues that it missed', async ({
  page,
}) => {
  await openWithMusic(page);
  const added = await page.evaluate(async () => {
    await probe.failDevice();
    const before = probe.sound.liveNodes();
    probe.hear();
    return probe.sound.liveNodes() - before;
  });
  expect(added).toBe(0);
  await poll(page, () => probe.state()).toBe('running');
  await poll(page, () => probe.peak()).toBeGreaterThan(audible);
});

test('a device that cannot be opened at first is tried again', async ({ page }) => {
  await page.addInitScript(() => {
    const real = AudioContext;
    window.AudioContext = new Proxy(real, {
      construct() {
        setTimeout(() => Object.assign(window, { AudioContext: real }), 100);
        throw new DOMException('No audio device', 'NotSupportedError');
      },
    });
  });
  await openWithMusic(page);
});

test('with no Web Audio, the game plays silently', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of Object.getOwnPropertyNames(window)) if (/Audio/.test(name)) delete window[name];
  });
  await page.goto('/?level=training');
  const hero = page.locator('[data-player="0"]');
  await expect(hero).toHaveAttribute('data-stack', 'Ground/Idle');
  await page.keyboard.press('Space');
  await page.keyboard.down('KeyS');
  await expect(hero).toHaveAttribute('data-stack', 'Ground/Crouch');
  // Software WebGL warns of its own slowness.
  warnings = warnings.filter((warning) => !/GL/.test(warning));
});
