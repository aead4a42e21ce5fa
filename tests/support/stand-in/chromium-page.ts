import type { Page as Tab } from '@playwright/test';
import { PNG } from 'pngjs';
import { sandboxedPreload } from './preload';
import { emitCancellable, type Page } from './window';

/** Chromium will not load a custom scheme, so its requests to this address go to the app's handler instead. */
const origin = 'http://stand-in.localhost';

/** Makes a real Chromium tab the stand-in's window. */
export function chromiumPage(tab: Tab): Page {
  let open = true;
  // A message or a request may be on its way when the window closes.
  const unlessClosed = (error) => {
    if (open && !tab.isClosed()) throw error;
  };
  return {
    async load(contents, url) {
      if (contents.loads === 1) await connect(tab, contents, url, unlessClosed);
      await tab.goto(origin).catch(unlessClosed);
    },
    send(channel, payload) {
      const deliver = ([channel, payload]) => globalThis.standInPort?.deliver(channel, payload);
      tab.evaluate(deliver, [channel, payload]).catch(unlessClosed);
    },
    dispatch(type) {
      tab.evaluate((type) => dispatchEvent(new Event(type)), type).catch(unlessClosed);
    },
    capture: async () => PNG.sync.read(await tab.screenshot()).data,
    close() {
      open = false;
      tab.close().catch(unlessClosed);
    },
  };
}

async function connect(tab: Tab, contents, url: string, unlessClosed) {
  await tab.route(`${origin}/**`, async (route) => {
    const response = await contents.fetch(route.request().url().replace(`${origin}/`, url));
    const body = Buffer.from(await response.arrayBuffer());
    await route
      .fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body })
      .catch(unlessClosed);
  });
  await tab.exposeFunction('standInInvoke', (channel, given) => contents.invoke(channel, given));
  await tab.addInitScript(
    `globalThis.standInPort = { invoke: (...given) => standInInvoke(...given), pathOf: () => '' };
    ${sandboxedPreload(contents.preferences.preload)}`,
  );
  tab.on('console', (message) =>
    emitCancellable(contents, 'console-message', { level: message.type(), message: message.text() }),
  );
  tab.on('pageerror', ({ message }) =>
    emitCancellable(contents, 'console-message', { level: 'error', message }),
  );
}
