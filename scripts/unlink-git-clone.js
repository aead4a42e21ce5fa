// `npm install --global GIT-URL` prepares a temporary clone by installing it, globally too. That leaves the
// package a link to the clone, which npm then deletes: it reports success, and the command does not exist.
// This puts back the empty folder that npm is about to unpack into.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;

if (isGlobal === 'true' && basename(root).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/pushdown');
  if (existsSync(installed) && realpathSync(installed) === root) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
