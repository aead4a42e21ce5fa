import { execFileSync } from 'node:child_process';

/** As in a new terminal: without this checkout's programs, or what `npm run` and Vitest have set. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST|GIT_)/.test(name)),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

/** Returns what the program printed, and throws if it fails. */
export function run(folder: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
}
