#!/usr/bin/env node
import { Argument, Command, CommanderError } from 'commander'
import { description, version } from '../../package.json'
import { PATTERNS } from '../experiment/generators/request'
import { MAX_MAGNITUDE } from '../experiment/limits'
import { newFile } from './newFile'
import { openWindow } from './openWindow'
import { Refusal } from './refusal'
import { runFile } from './run/runFile'
import { number, overrides, region, seconds } from './values'

const BAD_INPUT = 2

const setOption = [
  '--set <path=value>',
  'change a value, as in balls.A.mass=2; may be repeated',
  overrides
] as const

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
  .argument('<file>', 'an experiment, a table of balls or a particle list')
  .option(
    '--until <seconds>',
    'where the run ends (default: the file’s stop; else 10, or less for a very fast scene)',
    seconds(0, `from 0 to ${MAX_MAGNITUDE}`)
  )
  .option(...setOption)
  .option('--json', 'print only the final state, as JSON')
  .option('--samples <out.csv>', 'write the ledger and the balls at regular times')
  .option(
    '--every <seconds>',
    'the time between samples (default: a hundredth of the run)',
    seconds(Number.MIN_VALUE, 'above 0')
  )
  .option('--collisions <out.csv>', 'write every collision')
  .action(runFile)

program
  .command('new')
  .description('make an experiment, or add to a copy of one, and print it')
  .addArgument(new Argument('[pattern]', 'what to fill the region with').choices(PATTERNS))
  .option('--from <file>', 'start from this experiment, table or particle list (default: an empty box)')
  .option(...setOption)
  .option('--region <l,b,r,t>', 'the left, bottom, right and top of the region (default: the arena)', region)
  .option('--count <n>', 'how many', number)
  .option('--area-fraction <share>', 'or how much of the free area to cover, from 0 to 0.9', number)
  .option('--radius <m>', 'their radius', number)
  .option('--max-radius <m>', 'for a gas of mixed sizes, the largest', number)
  .option('--gap <m>', 'the space between neighbours in a pattern', number)
  .option('--mass <kg>', 'of each (default: by area)', number)
  .option('--speed <m/s>', 'one speed for all, in random directions', number)
  .option('--temperature <J>', 'or kT, for Maxwell–Boltzmann velocities', number)
  .option('--seed <n>', 'picks the random places and velocities (default: 1)', number)
  .option('--kind <label>', 'groups the new balls')
  .option('--color <#rrggbb>', 'their colour')
  .option('--out <new.carom>', 'write to a file that does not exist yet')
  .action(newFile)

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
