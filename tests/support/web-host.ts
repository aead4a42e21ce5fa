import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { buildWeb, sealWeb } from '../../scripts/build-web';

/** Makes a web build for each name, from the page that the browser tests have built. Each has scripts of its own. */
export async function makeVersions(...names: string[]) {
  const scratch = mkdtempSync(join(tmpdir(), 'pushdown-web-'));
  const base = join(scratch, 'unsealed');
  await buildWeb(resolve(process.env.PUSHDOWN_OUT ?? 'out', 'renderer'), base);
  const scripts = readdirSync(join(base, 'assets')).filter((file) => file.endsWith('.js'));
  const anyScript = new RegExp(scripts.join('|'), 'g');
  for (const name of names) {
    const folder = join(scratch, name);
    cpSync(base, folder, { recursive: true });
    for (const path of ['index.html', ...scripts.map((file) => `assets/${file}`)]) {
      const text = readFileSync(join(folder, path), 'utf8')
        .replace(anyScript, `${name}-$&`)
        .replace(/locales\/\w+\.json\?/g, `$&${name}`)
        .replace('<body', `<body data-version="${name}"`);
      writeFileSync(join(folder, path), text);
    }
    for (const file of scripts)
      renameSync(join(folder, 'assets', file), join(folder, 'assets', `${name}-${file}`));
    const spanish = join(folder, 'locales/es.json');
    writeFileSync(spanish, JSON.stringify({ ...JSON.parse(readFileSync(spanish, 'utf8')), Credits: name }));
    sealWeb(folder);
  }
  return {
    folder: (name: string) => join(scratch, name),
    remove: () => rmSync(scratch, { recursive: true }),
  };
}

/** A static host on loopback. Browsers trust a name under `localhost`, and the game takes it for another computer. */
export async function webHost(cacheControl: string) {
  const sites = new Map<string, ReturnType<typeof sirv>>();
  const server = createServer((request, response) => {
    const { url } = request;
    if (host.isDown) return void request.socket.destroy();
    if (url === '/favicon.ico') return void response.writeHead(204).end();
    host.asked.push(url);
    if (host.spoils?.test(url)) return void response.end('Please log in to this network.');
    const path = [...sites.keys()].sort().findLast((each) => url.startsWith(each));
    if (!path) return void response.writeHead(404).end();
    request.url = url.slice(path.length - 1);
    response.setHeader('cache-control', cacheControl).setHeader('vary', 'Origin');
    sites.get(path)(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    isDown: false,
    /** Files that are answered with something else. */
    spoils: undefined as RegExp | undefined,
    asked: [] as string[],
    /** Replaces all that is under a path, as GitHub Pages does, and returns its address. */
    publish(path: string, folder: string) {
      sites.set(path, sirv(folder));
      return `http://games.localhost:${server.address().port}${path}`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
