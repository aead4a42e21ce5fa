import { join } from 'node:path';
// The library's Electron entry would open an IPC channel of its own, which checks no sender.
import log from 'electron-log/node';

export { log };

export function logFolder(dataFolder: string): string {
  return join(dataFolder, 'logs');
}

/** The file is cut at a megabyte, and the part before that is kept as pushdown.old.log. */
export function startLog(dataFolder: string, firstLine: string, toConsole: boolean): void {
  log.transports.console.level = toConsole && 'info';
  log.transports.file.setAppName('Pushdown');
  log.transports.file.resolvePathFn = () => join(logFolder(dataFolder), 'pushdown.log');
  log.errorHandler.startCatching({ showDialog: false });
  log.info(firstLine);
}
