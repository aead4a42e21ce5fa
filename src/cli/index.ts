#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { addCheckCommand } from './check';

const program = new Command('pushdown')
  .description(description)
  .version(version)
  .showHelpAfterError('Run it with --help to see what it takes.');

// Each subcommand adds itself.
addCheckCommand(program);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
});
