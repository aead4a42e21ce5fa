import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome'];

function onPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROMIUM`, or else one on the PATH, or else Playwright's own; always with software WebGL. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--mute-audio'],
};
