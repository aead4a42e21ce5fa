import { resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { locales } from './scripts/locales/plugin.ts';
import { contentSecurityPolicy } from './src/shared/host/content-security-policy.ts';

/** In the page itself, the policy holds on any web server. Hot reload needs inline styles, so not in dev. */
const policyTag: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: contentSecurityPolicy },
      injectTo: 'head-prepend',
    },
  ],
};

/** Each bundle lists the libraries in it, and the build turns the lists into third-party notices. */
export const licenceList = { fileName: 'licences.json' };

/** The one page that is both the desktop app's renderer and the web build. */
const renderer: UserConfig = {
  root: resolve(import.meta.dirname, 'src/renderer'),
  base: './',
  plugins: [policyTag, locales(resolve(import.meta.dirname, 'resources/locales'))],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: resolve(import.meta.dirname, 'out/renderer'),
    emptyOutDir: true,
    minify: true,
    license: licenceList,
    // Inlined assets are `data:` URLs, which the policy blocks.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
};

export default renderer;
