#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads'
import { Argument, Command, CommanderError } from 'commander'
import { description, version } from '../../package.json'
import { PATTERNS } from '../experiment/generators/request'
import { MAX_MAGNITUDE } from '../experiment/limits'
import { assignFile } from './assignment/assignFile'
import { markFolder } from './assignment/markFolder'
import { fitFile } from './fit/fitFile'
import { newFile } from './newFile'
import { openWindow } from './openWindow'
import { pageFile } from './pageFile'
import { Refusal, warn } from './refusal'
import { runFile } from './run/runFile'
import { sweepFile } from './sweep/sweepFile'
import { serveReadings } from './sweep/threads'
import {
  fraction,
  masses,
  number,
  ordinal,
  ordinals,
  overrides,
  region,
  repeated,
  seconds,
  stretch,
  threads
} from './values'
import { check } from './check/check'

const BAD_INPUT = 2

const fileArgument = ['<file>', 'an experiment, a table of balls, a particle list or a trajectory'] as const
const setOption = [
  '--set <path=value>',
  'change a value, as in balls.A.mass=2; may be repeated',
  overrides
] as const

const untilOption = [
  '--until <seconds>',
  'where a run ends (default: the file’s stop; else 10, or less for a very fast scene)',
  seconds(0, `from 0 to ${MAX_MAGNITUDE}`)
] as const

const commaOption = [
  '--decimal-comma',
  'write CSV with decimal commas, and semicolons between cells'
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
  .argument(...fileArgument)
  .option(...untilOption)
  .option(...setOption)
  .option('--json', 'print only the final state, as JSON')
  .option('--samples <out.csv>', 'write the ledger and the balls at regular times')
  .option(
    '--every <seconds>',
    'the time between samples (default: a hundredth of the run)',
    seconds(Number.MIN_VALUE, 'above 0')
  )
  .option('--collisions <out.csv>', 'write every collision')
  .option('--trajectory <out.xyz>', 'write the balls at regular times, as extended XYZ')
  .option(...commaOption)
  .action(runFile)

program
  .command('sweep')
  .description('run an experiment for each of a range of values, on all cores, and print a table as CSV')
  .argument(...fileArgument)
  .requiredOption(
    '--vary <path>',
    'a path as for --set, a ball’s speed, direction or offset, or gas.count, .temperature, .radius or .area'
  )
  .requiredOption('--from <value>', 'its first value', fraction)
  .requiredOption('--to <value>', 'its last value', fraction)
  .option('--count <n>', 'how many values', number, 11)
  .option('--log', 'space them by equal ratios')
  .requiredOption(
    '--result <name>',
    'such as energyLost, balls.B.speedAfter, end.kinetic or pressure; may be repeated',
    repeated
  )
  .option(...untilOption)
  .option(...setOption)
  .option('--jobs <n>', 'how many runs at once (default: one for each core)', threads)
  .option('--json', 'give the table as JSON')
  .option('--out <out.csv>', 'write it to a file')
  .option(...commaOption)
  .action(sweepFile)

program
  .command('fit')
  .description(
    'find the collision in measured positions, and give its velocities and restitution with their errors'
  )
  .argument('<data>', 'positions against time, from Tracker, Vernier or PASCO, or as a plain table')
  .option('--unit <length>', 'such as cm, for a file that gives none')
  .option('--run <n>', 'which run, of a file that has several', ordinal)
  .option('--reverse <n>', 'turn round the axis of this body; may be repeated', ordinals)
  .option('--mass <kg,kg>', 'one for each body, to add momentum and energy', masses)
  .option('--before <from,to>', 'the times to fit before the collision (default: found)', stretch)
  .option('--after <from,to>', 'and after it', stretch)
  .option('--json', 'give the result as JSON')
  .option('--out <new.carom>', 'write the fitted set-up and the points, to a file that does not exist yet')
  .action(fitFile)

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

program
  .command('page')
  .description('write one web page that holds the whole app and an experiment, and needs no network')
  .argument(...fileArgument)
  .requiredOption('--out <page.html>', 'where to write it')
  .option(...setOption)
  .action(pageFile)

program
  .command('check')
  .description('try your own collide(a, b, e) on many pairs of balls, and say what is wrong with it')
  .usage('[options] <CODE.js | -- COMMAND…>')
  .argument('<code...>', 'JavaScript, TypeScript or an experiment; or, after --, a program in any language')
  .option('--json', 'give the result as JSON')
  .action(check)

program
  .command('assign')
  .description('try an assignment’s ranges, and write a student’s copy, or one for the whole class')
  .argument('<file>', 'an experiment with an assignment')
  .option('--student <name>', 'whose numbers it gets (default: the copy asks for a name)')
  .requiredOption('--out <copy.carom>', 'where to write it')
  .action(assignFile)

program
  .command('mark')
  .description('mark the hand-ins of an assignment, and print a table as CSV')
  .argument('<file>', 'the teacher’s file')
  .argument('<folder>', 'the hand-ins; or a zip of them, or a text file of codes')
  .option('--out <marks.csv>', 'write the table to a file')
  .option('--json', 'print the marks, and every attempt, as JSON')
  .option('--mark-outdated', 'mark hand-ins that are out of date too')
  .option(...commaOption)
  .action(markFolder)

try {
  if (isMainThread) await program.parseAsync()
  else serveReadings()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT
  } else if (error instanceof Refusal) {
    warn(`carom: ${error.message}`)
    process.exitCode = BAD_INPUT
  } else {
    throw error
  }
}
