import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * By default, what a machine with no GPU gets: software WebGL, and ordinary software compositing.
 * With `ANGLE=swiftshader`, Chromium draws the whole page through an emulated GPU.
 */
const angle = process.env.ANGLE ?? 'swiftshader-webgl';

/** `CHROMIUM`, or else one on the PATH, or else Playwright's own; always with software WebGL. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']),
  args: [`--use-angle=${angle}`, '--enable-unsafe-swiftshader', '--disable-quic', '--mute-audio'],
};

/** The same with no browser window round the page, if that build is at hand. It opens a page in much less time. */
export const shellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM ?? onPath(['chromium-headless-shell']) ?? launchOptions.executablePath,
};
