// Finds and downloads Electron's runtime, which its npm package does not include.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { downloadArtifact, initializeProxy } from '@electron/get';

const electronPackage = join(import.meta.dirname, '../node_modules/electron');

/** Left alone, the download waits five minutes on a server that says nothing. */
const defaultStallMs = 12_000;

/** Each proxy variable, and npm's setting that stands in for it. */
const npmProxySettings = {
  https_proxy: 'npm_config_https_proxy',
  http_proxy: 'npm_config_proxy',
  no_proxy: 'npm_config_noproxy',
};

/** The path of Electron's executable, if it is there. Importing `electron` to ask would start a download. */
export function installedRuntime(): string | undefined {
  const pointer = join(electronPackage, 'path.txt');
  const path = existsSync(pointer) && join(electronPackage, 'dist', readFileSync(pointer, 'utf8'));
  return path && existsSync(path) ? path : undefined;
}

/** Resolves to the path of Electron's executable, downloading it if need be. A failure's message gives the cause. */
export async function ensureRuntime(): Promise<string> {
  const installed = installedRuntime();
  if (installed) return installed;
  console.log("Downloading Electron's runtime...");
  await downloadRuntime();
  // Electron's own installer finds the archive in the cache, and unpacks it.
  await promisify(execFile)(process.execPath, [join(electronPackage, 'install.js')]).catch(
    ({ stderr }: { stderr: string }) => {
      throw new Error(`Electron's runtime could not be unpacked (${stderr.trim().split('\n')[0]}).`);
    },
  );
  const unpacked = installedRuntime();
  if (!unpacked) throw new Error("Electron's runtime was downloaded, but has no executable.");
  return unpacked;
}

/**
 * Downloads the archive into Electron's cache. Its installer could do that too, but it has no time limit,
 * and says only "fetch failed" whatever the cause.
 */
export async function downloadRuntime(stallMs = defaultStallMs): Promise<void> {
  useProxy();
  const { env } = process;
  const abort = new AbortController();
  const stall = setTimeout(() => abort.abort(new Error(`nothing arrived for ${stallMs / 1000} s`)), stallMs);
  try {
    await downloadArtifact({
      artifactName: 'electron',
      version: readJson('package.json').version,
      checksums: env.electron_use_remote_checksums ? undefined : readJson('checksums.json'),
      cacheRoot: env.electron_config_cache,
      downloadOptions: { signal: abort.signal, getProgressCallback: async () => void stall.refresh() },
    });
  } catch (error) {
    throw new Error(`Electron's runtime could not be downloaded (${rootCause(error)}).`);
  } finally {
    clearTimeout(stall);
  }
}

/** Node's `fetch` uses no proxy unless it is told to. */
function useProxy(): void {
  const { env } = process;
  for (const [name, npmSetting] of Object.entries(npmProxySettings)) {
    const value = env[name] || env[name.toUpperCase()] || env[npmSetting];
    if (value) env[name] = value;
  }
  initializeProxy();
  // For the installer, should it want an archive for another processor, as it does under Rosetta.
  env.ELECTRON_GET_USE_PROXY = 'true';
}

function readJson(name: string): Record<string, string> & { version: string } {
  return JSON.parse(readFileSync(join(electronPackage, name), 'utf8'));
}

function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A host with several addresses fails once for each, under an error with no message.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause instanceof Error ? rootCause(cause) : error.message;
}
