import { magnitude } from '../../physics/vector'
import { checkExperiment } from '../check'
import { EMPTY_EXPERIMENT } from '../defaults'
import { aimedPosition } from '../edits/aim'
import { directionOf, fromPolar } from '../edits/polar'
import { setupOf, topSpeed, type Ball, type Setup } from '../experiment'
import { ExperimentError, quote } from '../fault'
import { withLinkSetting } from '../lab/linkSettings'
import { objectSettings } from '../lab/objectSettings'
import { aimOf, aimSettings, ballSettings, sceneSettings, type Setting } from '../lab/settings'
import { ballIn } from '../names'
import { withOverrides, type Override } from '../override'
import { turningAt } from '../pool/cue'
import { fullLabel } from '../quantities/quantity'
import type { AnyFields, Field } from '../setup/field'
import { KINDS } from '../setup/kinds'
import { SECTIONS } from '../setup/settings'
import { gasVariables, isOfGas, withGasVariable } from './gasVariables'

/** Something that a sweep can vary, with its value in the set-up if it has one. */
export interface Variable {
  readonly id: string
  readonly label: string
  readonly unit: string
  readonly value: number | undefined
}

const asVariable = ({ id, label, part, unit, value }: Setting): Variable => ({
  id,
  label: fullLabel(label, part),
  unit,
  value: typeof value === 'number' ? value : undefined
})

/** Those worth offering: of the scene, and of these balls. Any other path to a number can be varied too. */
export function variablesOf(setup: Setup, balls: readonly Ball[]): Variable[] {
  const ofBalls = balls.flatMap((ball) =>
    ballSettings(setup, ball.name, ball).toSpliced(1, 0, ...aimSettings(setup, ball))
  )
  const ofScene = sceneSettings(setup).filter(
    ({ id }) => id !== 'physics.gravity.x' && !id.startsWith('walls.')
  )
  // The first is the one suggested. Among balls that stick, nothing of the scene's bears on the loss.
  const all = setup.physics.stick ? [...ofBalls, ...ofScene] : [...ofScene, ...ofBalls]
  const offered = (settings: Setting[]) => settings.filter(({ isOffered }) => isOffered).map(asVariable)
  return [...offered(objectSettings(setup, 'walls')), ...gasVariables(setup), ...offered(all)]
}

const DESCRIBED: Partial<Record<string, { fields: AnyFields }>> = { ...SECTIONS, ...KINDS }

/** The field that a path such as `pegs.*.position.x` leads to. */
function fieldAt(path: string): Field | undefined {
  const keys = path.replace(/\.[xy]$/, '').split('.')
  const fields = DESCRIBED[keys[0]]?.fields
  return (fields?.[keys.at(-2)!]?.parts ?? fields)?.[keys.at(-1)!]
}

export function describeVariable(setup: Setup, id: string): Variable {
  const ofGas = isOfGas(id) && gasVariables(setup).find((variable) => variable.id === id)
  if (ofGas) return ofGas
  const { ball, rest } = ballIn(setup, id) ?? {}
  const settings = ball
    ? [...ballSettings(setup, ball.name, ball), ...aimSettings(setup, ball)]
    : sceneSettings(setup)
  const known = settings.find((setting) => setting.id === (ball ? `balls.${ball.name}.${rest}` : id))
  if (known) return { ...asVariable(known), id }
  return { id, label: id, unit: fieldAt(id)?.unit ?? '', value: undefined }
}

/** The set-up with one quantity changed. Throws an `ExperimentError` if that is no sound set-up. */
export function withVariable(setup: Setup, id: string, value: number): Setup {
  const experiment = { ...EMPTY_EXPERIMENT, ...setup }
  const moved = isOfGas(id)
    ? withGasVariable(experiment, id, value, refuser(id))
    : withLinkSetting(experiment, id, value)
  if (moved) checkExperiment(moved, experiment)
  return setupOf(moved ?? withOverrides(experiment, overridesFor(setup, id, value)))
}

const refuser =
  (id: string) =>
  (reason: string): never => {
    throw new ExperimentError(`${quote(id)} cannot be varied: ${reason}`)
  }

function overridesFor(setup: Setup, id: string, value: number): Override[] {
  const refuse = refuser(id)
  const idle = fieldAt(id)?.idle?.(setup)
  if (idle) refuse(idle)
  if (id.startsWith('stop.')) refuse('every run of a sweep has the same end.')

  const { ball, rest } = ballIn(setup, id) ?? {}
  if (!ball) return [[id, value]]
  const path = (key: string) => `balls.${ball.name}.${key}`
  const speed = magnitude(ball.velocity)
  if (rest === 'speed' || rest === 'direction') {
    if (speed === 0) refuse('the ball is at rest, and has no direction. Vary its velocity.x instead.')
    if (rest === 'speed' && value < 0) refuse('a speed is 0 or more.')
    const velocity = rest === 'speed' ? fromPolar(value, directionOf(ball.velocity)) : fromPolar(speed, value)
    const shot = { velocity, ...turningAt(velocity, ball, setup) }
    return Object.entries(shot).map(([key, part]) => [path(key), part])
  }
  if (rest === 'angle') refuse('the ball does not hang from a fixed point.')
  if (rest !== 'offset' && rest !== 'normalAngle') return [[id, value]]
  const position = aimedPosition(setup, ball, rest, value)
  return [[path('position'), typeof position === 'string' ? refuse(position) : position]]
}

/** A range to start from. */
export function suggestRange(setup: Setup, { id, value = 0 }: Variable): [from: number, to: number] {
  const round = (number: number) => Number(number.toPrecision(3)) + 0
  const around = (reach: number): [number, number] => [round(value - reach), round(value + reach)]
  const { ball, rest } = ballIn(setup, id) ?? {}
  const { min, max } = fieldAt(id) ?? {}
  // A soft contact cannot be without restitution.
  if (setup.physics.stiffness && /restitution$/i.test(id)) return [0.1, 1]
  if (min !== undefined && max !== undefined) return [min, max]
  if (min === 0 && value === 0) return [0, 1]
  if (max !== undefined) return [round(value / 2), max]
  if (id === 'physics.gravity.y') return [0, value || -10]
  if (id === 'stepped.timeStep') return [round(value / 10), round(2 * value)]
  if (rest === 'angle') return [5, 85]
  if (isOfGas(id)) return [round(value / 2), round((id.endsWith('radius') ? 1 : 2) * value)]
  if (rest === 'direction') return around(10)
  if (rest === 'normalAngle') return [0, 80]
  if (ball && rest === 'offset') return [0, round(0.95 * (ball.radius + aimOf(setup, ball)!.target.radius))]
  if (ball && rest?.startsWith('position')) return around(ball.radius)
  if (rest === 'radius') return [round(value / 2), round(1.5 * value)]
  if (ball && value === 0 && /^(spin|roll)/.test(rest!))
    return around((topSpeed(setup.balls) || 1) / ball.radius)
  if (value !== 0) return [round(value / 2), round(3 * value)]
  return around(topSpeed(setup.balls) || 1)
}
