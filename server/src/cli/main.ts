#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './program.js';
import { EXIT, reportFailure } from './terminal.js';

try {
  await program().parseAsync();
} catch (error) {
  // Commander has printed its own message by now.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.unable;
  else reportFailure(error);
}
