#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from 'commander'
import { description, version } from '../../package.json'
import { MAX_MAGNITUDE } from '../experiment/limits'
import { openWindow } from './openWindow'
import { Refusal } from './refusal'
import { runFile } from './run/runFile'

const BAD_INPUT = 2

const seconds = (least: number, rule: string) => (text: string) => {
  const value = text.trim() === '' ? NaN : Number(text)
  if (value >= least && value <= MAX_MAGNITUDE) return value
  throw new InvalidArgumentError(`It must be a number of seconds ${rule}, such as 2.5 or 1e-9.`)
}

const program = new Command('carom')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('See carom --help.')
  .argument('[file]', 'an experiment to open in the window')
  .action(openWindow)

program
  .command('run')
  .description('run an experiment with no window: print each collision, then the ledger')
  .argument('<file>', 'the experiment')
  .option(
    '--until <seconds>',
    'where the run ends (default: the file’s stop; else 10, or less for a very fast scene)',
    seconds(0, `from 0 to ${MAX_MAGNITUDE}`)
  )
  .option('--json', 'print only the final state, as JSON')
  .option('--samples <out.csv>', 'write the ledger and the balls at regular times')
  .option(
    '--every <seconds>',
    'the time between samples (default: a hundredth of the run)',
    seconds(Number.MIN_VALUE, 'above 0')
  )
  .option('--collisions <out.csv>', 'write every collision')
  .action(runFile)

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT
  } else if (error instanceof Refusal) {
    // A message can quote a file, whose control characters must not reach the terminal.
    console.error(`carom: ${error.message.replace(/[^\P{Cc}\n]/gu, '?')}`)
    process.exitCode = BAD_INPUT
  } else {
    throw error
  }
}
