// Installs the dependencies if any is missing or at another version. Plain JavaScript, since it runs first.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

function manifestIn(folder) {
  const path = join(folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

const wanted = Object.entries(manifestIn(root).devDependencies);

if (wanted.some(([name, version]) => manifestIn(join(root, 'node_modules', name)).version !== version)) {
  console.error('Installing dependencies...');
  try {
    // `npm install --global` from a git URL runs this too, and hands down its own settings.
    execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
      cwd: root,
      stdio: ['ignore', process.stderr, process.stderr],
    });
  } catch {
    // npm has already said why.
    process.exit(1);
  }
}
