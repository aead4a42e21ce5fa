import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

// package.json turns off V8's memory reducer, which would collect this idle process's garbage on the page's cores.

/** What a benchmark reports. Each file beside this one is a benchmark, and exports `run`. */
export type Figures = Record<string, number | string>;

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
  .map((file) => file.slice(0, -'.ts'.length));

function rounded(figures: Figures): Figures {
  return Object.fromEntries(
    Object.entries(figures).map(([key, value]) => [
      key,
      typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value,
    ]),
  );
}

function table(figures: Figures): string {
  const width = Math.max(...Object.keys(figures).map((key) => key.length));
  return Object.entries(figures)
    .map(([key, value]) => `${key.padEnd(width)}  ${value}`)
    .join('\n');
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, level: { type: 'string', multiple: true } },
  });
  const [name = ''] = positionals;
  if (positionals.length !== 1 || !names.includes(name)) {
    throw new Error(
      `Usage: npm run -s bench -- NAME [--json] [--level ID]..., where NAME is one of: ${names.join(', ')}`,
    );
  }
  const { run }: { run(levels?: string[]): Figures | Promise<Figures> } = await import(`./${name}.ts`);
  const figures = rounded(await run(values.level));
  console.log(values.json ? JSON.stringify(figures) : table(figures));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
