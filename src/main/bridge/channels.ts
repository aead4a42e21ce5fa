import type { Host, HostEvents } from '#host/host';

/** What the page can ask of main. The preload alone adds `openDropped`, with the paths from a drop. */
export type Calls = Omit<Host, 'on'> & { openDropped(paths: string[]): Promise<void> };

export function callChannel(name: keyof Calls): string {
  return `call:${name}`;
}

export function eventChannel(name: keyof HostEvents): string {
  return `event:${name}`;
}
