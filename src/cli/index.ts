#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { messageOf } from '#shared/message-of';
import { description, version } from '../../package.json';
import { addAuditCommand } from './audit/command';
import { addCheckCommand } from './check';
import { addReplayCommand } from './replay';
import { addRouteCommand } from './route';
import { addWebCommand } from './web';

// A search makes garbage fast, and V8 would let the heap grow to four times what is in use before collecting it.
setFlagsFromString('--heap-growing-percent=50');

const program = new Command('pushdown')
  .description(description)
  .version(version)
  .showHelpAfterError('Run it with --help to see what it takes.');

// Each subcommand adds itself.
addWebCommand(program);
addReplayCommand(program);
addCheckCommand(program);
addRouteCommand(program);
addAuditCommand(program);

program.parseAsync().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
