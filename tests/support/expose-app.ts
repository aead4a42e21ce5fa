import type { Plugin } from 'vite';

/** The one way in which a measured build differs from the real one: the app can be reached, as `window.app`. */
export const exposeApp: Plugin = {
  name: 'expose-app',
  transform: (code, id) =>
    id.endsWith('/app/app.tsx')
      ? `${code}
        const { start } = App.prototype;
        App.prototype.start = function () { window.app = this; start.call(this); };`
      : undefined,
};
