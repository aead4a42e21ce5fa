import type { Host, HostEvents } from '#host/host';

/** What the page can ask of main, and what the preload alone adds. */
export type Calls = Omit<Host, 'on' | 'setBusy'> & {
  openDropped(paths: string[]): Promise<void>;
  /** A sentence for the player, about a call that failed. */
  whyItFailed(): Promise<string>;
};

export function callChannel(name: keyof Calls): string {
  return `call:${name}`;
}

export function eventChannel(name: keyof HostEvents): string {
  return `event:${name}`;
}
