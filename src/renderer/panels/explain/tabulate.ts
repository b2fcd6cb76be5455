import { directionOf } from '../../../experiment/edits/polar'
import type { Row } from '../../../experiment/tables/csv'
import { ownTurning, turningEnergy, type OwnTurning } from '../../../physics/explain/mover'
import { travelEnergy } from '../../../physics/explain/rigid'
import { add, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { isKnown, knownSides } from '../../run/veil'
import type { VectorForm } from '../../state/preferences'
import type { Subject } from './solve'

export interface Change<Value> {
  readonly before: Value
  readonly after: Value
}

/** What a collision did to one ball, or to all its balls together. */
interface Account {
  readonly mass: number
  readonly momentum: Change<Vector>
  readonly momentumChange: Vector
  readonly kinetic: Change<number>
}

interface BallAccount extends Account {
  readonly index: number
  readonly velocity: Change<Vector>
  /** If balls can turn. `kinetic` includes its energy. */
  readonly turning?: Change<OwnTurning>
}

export interface Accounts {
  readonly balls: readonly BallAccount[]
  readonly total: Account
  /** The sizes beside which a value can be rounding noise. */
  readonly scales: {
    readonly speed: number
    readonly momentum: number
    readonly energy: number
    readonly spin: number
  }
}

const each = <Value>(of: (when: 'before' | 'after') => Value): Change<Value> => ({
  before: of('before'),
  after: of('after')
})

/** The collision's balls before and after, in the frame of reference. */
export function tabulate({ scene, collision, frame }: Subject): Accounts {
  const scales = { speed: 0, momentum: 0, energy: 0, spin: 0 }
  const balls = collision.balls.map((ball) => {
    const mass = scene.balls.mass[ball.index]
    const velocity = each((when) => subtract(ball[when], frame[when]))
    const momentum = each((when) => scale(velocity[when], mass))
    const speed = Math.max(
      0,
      ...[ball.before, ball.after, velocity.before, velocity.after].filter(isKnown).map(magnitude)
    )
    scales.speed = Math.max(scales.speed, speed)
    scales.momentum = Math.max(scales.momentum, mass * speed)
    scales.energy = Math.max(scales.energy, (mass * speed * speed) / 2)
    const radius = scene.balls.radius[ball.index]
    const turning =
      ball.turning && each((when) => ownTurning(scene.balls.inertia![ball.index], ball.turning![when]))
    const spinning = each((when) => turningEnergy({ mass, radius, turning: turning?.[when] }))
    if (ball.turning) {
      const rates = [...ball.turning.before, ...ball.turning.after].map((rate) => Math.abs(rate) || 0)
      scales.spin = Math.max(scales.spin, speed / radius, ...rates)
      scales.energy = Math.max(scales.energy, spinning.before || 0, spinning.after || 0)
    }
    const kinetic = each((when) => travelEnergy({ mass, velocity: velocity[when] }) + spinning[when])
    return {
      index: ball.index,
      mass,
      velocity,
      turning,
      momentum,
      momentumChange: changeIn(momentum),
      kinetic
    }
  })
  const momentum = each((when) => balls.reduce<Vector>((sum, ball) => add(sum, ball.momentum[when]), [0, 0]))
  const total = {
    mass: balls.reduce((sum, ball) => sum + ball.mass, 0),
    momentum,
    momentumChange: changeIn(momentum),
    kinetic: each((when) => balls.reduce((sum, ball) => sum + ball.kinetic[when], 0))
  }
  return { balls, total, scales }
}

const changeIn = ({ before, after }: Change<Vector>) => subtract(after, before)

/** Below this share of its scale, a part of a vector is rounding, and must not tilt its angle. */
const NOISE = 1e-12

/** x and y, or size and angle in degrees. A vector of no size has no angle. */
export function partsOf(vector: Vector, size: number, form: VectorForm | 'track'): (number | undefined)[] {
  const [x, y] = vector.map((part) => (Math.abs(part) <= NOISE * size ? 0 : part))
  if (form === 'polar') return [magnitude([x, y]), x || y ? directionOf([x, y]) : undefined]
  return form === 'track' ? [x] : [x, y]
}

/** For a spreadsheet: a row for every ball, and one of totals. */
export function spreadsheetRows(subject: Subject, form: VectorForm | 'track'): Row[] {
  const { experiment, scene, collision, frame } = subject
  const { balls, total, scales } = tabulate(subject)
  const heads = (name: string, unit: string) =>
    ({
      track: [`${name} (${unit})`],
      components: [`${name} x (${unit})`, `${name} y (${unit})`],
      polar: [`${name} size (${unit})`, `${name} angle (°)`]
    })[form]
  const blank = heads('', '').map(() => undefined)
  const times = knownSides(collision)
  const hasChange = times.includes('after')
  const turningHeads = !balls[0].turning ? [] : scene.table ? ['spin', 'roll x', 'roll y'] : ['spin']
  const turningCells = (turning?: OwnTurning) =>
    turningHeads.map((_, part) => turning && [turning.spin, ...turning.roll][part])
  const row = (name: string, account: Account & Partial<BallAccount>): Row => [
    name,
    account.mass,
    ...times.flatMap((when) => [
      ...(account.velocity ? partsOf(account.velocity[when], scales.speed, form) : blank),
      ...partsOf(account.momentum[when], scales.momentum, form),
      account.kinetic[when]
    ]),
    ...(hasChange ? partsOf(account.momentumChange, scales.momentum, form) : []),
    ...times.flatMap((when) => turningCells(account.turning?.[when]))
  ]
  return [
    [
      'Ball',
      'Mass (kg)',
      ...times.flatMap((when) => [
        ...heads(`v ${when}`, 'm/s'),
        ...heads(`p ${when}`, 'kg·m/s'),
        `KE ${when} (J)`
      ]),
      ...(hasChange ? heads('Δp', 'kg·m/s') : []),
      ...times.flatMap((when) => turningHeads.map((head) => `${head} ${when} (rad/s)`))
    ],
    ...balls.map((ball) => row(experiment.balls[ball.index].name, ball)),
    row('Total', total),
    [],
    ['Collision', collision.number],
    ['Time (s)', collision.time],
    ...(collision.kind === 'bounce' && !Number.isNaN(collision.restitution)
      ? [['Restitution', collision.restitution]]
      : []),
    ['Seen from', frame.name]
  ]
}
