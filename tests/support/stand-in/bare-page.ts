import { runInNewContext } from 'node:vm';
import type { Host } from '#host/host';
import { sandboxedPreload } from './preload';
import type { Page } from './window';

/** The preload with no page behind it. A test holds the `host` and plays the page's part. */
export class BarePage implements Page {
  host: Host;
  private events = new EventTarget();
  private port;

  async load(contents) {
    this.events = new EventTarget();
    this.port = { invoke: (channel, given) => contents.invoke(channel, given), pathOf: (file) => file.path };
    const addEventListener = this.events.addEventListener.bind(this.events);
    const globals = { structuredClone, addEventListener, setTimeout };
    const window = { ...globals, standInPort: this.port, pushdownHost: undefined };
    runInNewContext(sandboxedPreload(contents.preferences.preload), window);
    this.host = window.pushdownHost;
  }

  /** Collects an event's payloads from now on. */
  heard(name) {
    const payloads = [];
    this.host.on(name, (...given) => payloads.push(...given));
    return payloads;
  }

  drop(...paths: string[]) {
    const dataTransfer = { files: paths.map((path) => ({ path })) };
    this.events.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
  }

  send(channel, payload) {
    // What is sent before a page has loaded is lost.
    this.port?.deliver(channel, payload);
  }

  dispatch(type) {
    this.events.dispatchEvent(new Event(type));
  }

  async capture() {
    return Buffer.alloc(4 * 64 * 64);
  }

  close() {}
}
