import { basename } from 'node:path'
import { findFault } from '../../experiment/check'
import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import { quote } from '../../experiment/fault'
import { decodeAnyFile } from '../../experiment/import/decodeFile'
import { isMotion } from '../../experiment/import/imported'
import { titleFrom } from '../../experiment/import/kinds'
import { firstCollision, fitMotion, inMetres, turnedRound } from '../../experiment/measured/analyse'
import { SIDES, type Motion, type MotionFile, type Stretch } from '../../experiment/measured/motion'
import { sourceOf, withSimulated } from '../../experiment/measured/simulate'
import { conversion } from '../../experiment/units'
import { counted, listedFew } from '../../experiment/wording'
import { blaming, readBytes } from '../input'
import { saveExperiment } from '../outputs'
import { printWhole } from '../printer'
import { Refusal, warn } from '../refusal'
import { fitAsJson, fitAsText } from './fitText'

interface FitOptions {
  readonly unit?: string
  readonly run?: number
  readonly reverse?: number[]
  readonly mass?: number[]
  readonly before?: Stretch
  readonly after?: Stretch
  readonly json?: boolean
  readonly out?: string
}

export async function fitFile(file: string, options: FitOptions): Promise<void> {
  const refuse = (message: string): never => {
    throw new Refusal(`${file}: ${message}`)
  }
  const bytes = await readBytes(file)
  const data = blaming(file, () => decodeAnyFile(basename(file), bytes))
  if (!isMotion(data))
    return refuse('This is a set-up, and not positions against time. It needs a column of times.')
  const { name, ...run } = runOf(data, options, refuse)
  const motion = answered(run, options, refuse)

  const found = firstCollision(motion)
  const { times } = motion
  const [before, after] = SIDES.map((side): Stretch | undefined => {
    const given = options[side]
    return given ? [Math.max(given[0], times[0]), Math.min(given[1], times.at(-1)!)] : found.stretches?.[side]
  })
  if (before && after && before[1] >= after[0])
    refuse('The stretch before must end before the one after begins.')
  const choice = { ...found, stretches: before && after && { before, after } }
  const outcome = fitMotion(motion, choice)
  if ('flaw' in outcome) {
    const { cause, message } = outcome.flaw
    const advice =
      cause === 'facing' && motion.bodies[0].axes.length === 1
        ? `If so, ${options.reverse ? 'change --reverse' : `add --reverse ${choice.colliding[1] + 1}`}.`
        : 'Choose the stretches with --before and --after, or open the file in the window.'
    return refuse(`${message} ${advice}`)
  }
  const fitted = { ...choice, stretches: choice.stretches! }
  for (const remark of [...data.remarks, ...outcome.fit.remarks]) warn(`${file}: ${remark}`)

  if (options.out !== undefined) {
    const untitled = { ...EMPTY_EXPERIMENT, title: titleFrom(basename(file)) }
    const experiment = withSimulated(untitled, sourceOf(basename(file), name), motion, fitted, outcome)
    const fault = findFault(experiment)
    if (fault) refuse(fault.message)
    await saveExperiment(options.out, experiment)
  }
  await printWhole((options.json ? fitAsJson : fitAsText)(outcome.fit, fitted.stretches))
}

type Refuse = (message: string) => never

/** The one that is asked for, in metres. */
function runOf({ runs, unit: own }: MotionFile, { run, unit }: FitOptions, refuse: Refuse) {
  // Runs that have numbers of their own go by those: the first of a file may be "Run #3".
  const labelled = runs.map(({ name }) => Number(/\d+$/.exec(name)?.[0]))
  const isNumbered = new Set(labelled.filter(Boolean)).size === runs.length
  const numbers = isNumbered ? labelled : runs.map((_, at) => at + 1)
  const chosen = runs[run === undefined || (run === 1 && runs.length === 1) ? 0 : numbers.indexOf(run)]
  if (!chosen || (run === undefined && runs.length > 1)) {
    const names = listedFew([...runs.entries()], ([at, { name }]) => `${numbers[at]} (${quote(name)})`)
    refuse(
      runs.length > 1
        ? `It has ${runs.length} runs: ${names}. Choose one with --run.`
        : 'It has only one run.'
    )
  }
  if (!own && !unit) refuse('It gives no unit of length. Say which with --unit, as in --unit cm.')
  const scale =
    conversion(unit ?? own, 'm') ??
    refuse(`--unit is ${quote(unit)}. It must be a length, such as m, cm or in.`)
  if (!own) return inMetres(chosen, scale)
  if (JSON.stringify(scale) !== JSON.stringify(conversion(own, 'm')))
    refuse(`It gives its own unit, ${quote(own)}, but --unit is ${quote(unit)}.`)
  return chosen
}

function answered({ times, bodies }: Motion, { reverse = [], mass }: FitOptions, refuse: Refuse): Motion {
  const has = `It has ${bodies.length === 1 ? 'one body' : `${bodies.length} bodies`}`
  const beyond = reverse.find((number) => number > bodies.length)
  if (beyond) refuse(`${has}, so --reverse cannot be ${beyond}.`)
  if (mass && mass.length !== bodies.length)
    refuse(`${has}, but --mass gives ${counted(mass.length, 'value')}.`)
  return {
    times,
    bodies: bodies.map((body, at) => ({
      ...(reverse.includes(at + 1) ? turnedRound(body) : body),
      mass: mass?.[at] ?? body.mass
    }))
  }
}
