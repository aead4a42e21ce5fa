import { readdirSync, readFileSync } from 'node:fs';
import { type AnyChart, Chart } from '#state';

/** A chart made through a function of another file is found by where it lies. */
const usualPlaces = /chart\.tsx?$|^src\/shared\/game\//;

/** Finds every exported chart, and the files that keep one to themselves. */
export async function gameCharts(): Promise<{
  charts: { chart: AnyChart; file: string }[];
  hidden: string[];
}> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter(
      (file) => /^src\/(shared|renderer)\/.*\.tsx?$/.test(file) && !file.startsWith('src/shared/state/'),
    )
    .sort();
  const found = new Map<AnyChart, string>();
  const hidden: string[] = [];
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    if (!usualPlaces.test(file) && !/new Chart\b/.test(source)) continue;
    const exported = Object.values(await import(/* @vite-ignore */ `../../${file}`)).filter(
      (value) => value instanceof Chart,
    );
    // Node and Vite list a module's exports in different orders.
    exported.sort((one, other) => one.name.localeCompare(other.name, 'en'));
    for (const chart of exported) if (!found.has(chart)) found.set(chart, file);
    if (exported.length < source.split(/=\s*new Chart\b/).length - 1) hidden.push(file);
  }
  return { charts: [...found].map(([chart, file]) => ({ chart, file })), hidden };
}
