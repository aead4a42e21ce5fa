import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import { contentSecurityPolicy } from '#host/content-security-policy';

/** Answers with a file from inside `folder`, under the content security policy, or else with a 404. */
export async function respondWithFile(folder: string, urlPath: string): Promise<Response> {
  try {
    const path = join(folder, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    if (!path.startsWith(folder + sep)) throw new Error('outside the page');
    const headers = {
      'content-type': lookup(path) ?? 'application/octet-stream',
      'content-security-policy': contentSecurityPolicy,
      'x-content-type-options': 'nosniff',
    };
    return new Response(await readFile(path), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}
