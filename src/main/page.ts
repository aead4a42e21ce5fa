import { app, protocol } from 'electron';
import { respondWithFile } from './files/page-files';
import { appFiles } from './paths';

const scheme = 'pushdown';

/** `npm run dev` names its server in the environment, which a packaged app must ignore. */
export const pageUrl = new URL((!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${scheme}://game/`);

/** Node gives every URL of a custom scheme the origin "null", so origins cannot be compared. */
export function isGameUrl(url: string): boolean {
  const parsed = URL.parse(url);
  return parsed?.protocol === pageUrl.protocol && parsed.host === pageUrl.host;
}

/** A scheme of our own, because a `file://` page can carry no policy header and may read any file. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(scheme, ({ url }) =>
    isGameUrl(url)
      ? respondWithFile(appFiles.page, new URL(url).pathname)
      : new Response(null, { status: 404 }),
  );
}
