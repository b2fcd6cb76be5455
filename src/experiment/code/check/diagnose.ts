// Finds the causes from what the code does. A cause is named only if a model with it gives every one of the code's
// answers, or else if the answers show just what the cause says.
import { CAUSES, type Advice, type Cause } from './causes'
import { keepsEnergy, restitutionOf } from './laws'
import { causesOf, explains, mended, RIGHT, simplestModel } from './models'
import { observe } from './observe'
import { onlyTouches } from './rightAnswer'
import { closes, isFinitePair, isLeftAlone, pullsTogether, TOLERANCE, type Trial } from './trial'

interface Diagnosis {
  readonly cause: Cause
  /** The simplest that shows it. */
  readonly trial: Trial
  /** In place of the cause's own. */
  readonly advice?: Advice
}

/** `trials` has the simplest first. `wrong` are those of them that the code failed. */
export function diagnose(trials: readonly Trial[], wrong: readonly Trial[]): Diagnosis[] {
  const usual = trials.filter((trial) => trial.group !== 'coincident' && !onlyTouches(trial))
  const closing = usual.filter(({ pair }) => closes(pair))
  const isWrong = (trial: Trial) => wrong.includes(trial)
  const misanswered = closing.filter((trial) => isWrong(trial) && !explains(RIGHT, trial))
  // The last are random, and the quickest to rule a model out.
  const telling = closing.toReversed()
  const model =
    misanswered.length === 0 ? RIGHT : simplestModel((each) => telling.every((one) => explains(each, one)))

  const found: Diagnosis[] = model
    ? causesOf(model).map((cause) => {
        const showing = closing.filter((trial) => !explains(mended(model, cause), trial))
        return { cause, trial: showing.find(isWrong) ?? showing[0] }
      })
    : probe(closing, misanswered)

  const disturbed = usual.filter(
    (trial) => !closes(trial.pair) && isFinitePair(trial.after) && !isLeftAlone(trial)
  )
  // Where nothing is known of the response, a pair with no relative motion tells nothing of the approach test.
  const parting = disturbed.find((trial) => trial.group !== 'rest' && !explains(model ?? RIGHT, trial))
  if (parting) found.push({ cause: 'no-approach-test', trial: parting })

  const coincident = wrong.find(({ group }) => group === 'coincident')
  if (coincident && closing.some(({ after }) => isFinitePair(after)))
    found.push({ cause: 'coincident-centres', trial: coincident })

  const isExplained = (trial: Trial) =>
    trial.group === 'coincident' ||
    (isFinitePair(trial.after) &&
      !pullsTogether(trial) &&
      (closes(trial.pair) ? model && explains(model, trial) : parting || explains(model ?? RIGHT, trial)))
  const strays = wrong.filter((trial) => !isExplained(trial))
  const stray = strays.find((trial) => !found.some((each) => each.trial === trial)) ?? strays[0]
  if (stray) found.push({ cause: 'unknown', trial: stray, advice: observe(stray, closing, !!parting) })

  const order = Object.keys(CAUSES)
  return found.sort((a, b) => order.indexOf(a.cause) - order.indexOf(b.cause))
}

/** What can still be told of code that no model fits. */
function probe(closing: readonly Trial[], misanswered: readonly Trial[]): Diagnosis[] {
  const acted = closing.filter((trial) => !isLeftAlone(trial))
  const inelastic = acted.filter(({ e }) => e < 1)
  const isElastic = (trial: Trial) =>
    keepsEnergy(trial) && Math.abs(restitutionOf(trial) - 1) < 10 * TOLERANCE
  const first = inelastic.find((trial) => misanswered.includes(trial))
  return first && inelastic.every(isElastic) ? [{ cause: 'restitution-ignored', trial: first }] : []
}
