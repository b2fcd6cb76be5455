import { renameBall } from '../../../experiment/edits/balls'
import { massOf, type Ball, type Experiment, type Physics } from '../../../experiment/experiment'
import { travelEnergy } from '../../../physics/explain/rigid'
import { tryEdit } from '../../state/editing/checkedEdits'
import type { Commit } from '../../ui/DraftField'
import { whyOutOfBounds } from '../../ui/numbers/bounds'
import { parseNumber } from '../../ui/numbers/parseNumber'
import { BALL_QUANTITIES, type BallQuantity } from '../setup/ballQuantities'

export interface Column {
  readonly label: string
  readonly unit?: string
  read(ball: Ball, physics: Physics): number | string
  /** Takes what was typed for a ball. Absent from a column that is worked out from the others. */
  write?(index: number, text: string): ReturnType<Commit<string>>
  /** It tells how the ball moves, and so is a result. */
  readonly isMotion?: boolean
  /** No run changes it. */
  readonly isConstant?: boolean
  readonly total?: keyof Sums
}

export interface Sums {
  mass: number
  px: number
  py: number
  kinetic: number
}

const NAME: Column = {
  label: 'Name',
  read: (ball) => ball.name,
  write: (index, text) => tryEdit('rename', (e) => renameBall(e, index, text.trim()))
}

const typed = ({ label, read, write, ...bounds }: BallQuantity, more?: Partial<Column>): Column => ({
  label,
  unit: bounds.unit,
  read,
  write(index, text) {
    const parsed = parseNumber(text, bounds.unit)
    if ('error' in parsed) return parsed.error
    return whyOutOfBounds(parsed.value, bounds) ?? write([index], parsed.value)
  },
  ...more
})

const momentum = (axis: 0 | 1, label: string): Column => ({
  label,
  unit: 'kg·m/s',
  read: (ball, physics) => massOf(ball, physics) * ball.velocity[axis],
  isMotion: true,
  total: axis === 0 ? 'px' : 'py'
})

const KINETIC: Column = {
  label: 'KE',
  unit: 'J',
  read: (ball, physics) => travelEnergy({ mass: massOf(ball, physics), velocity: ball.velocity }),
  isMotion: true,
  total: 'kinetic'
}

export function columnsOf({ physics }: Experiment): Column[] {
  const { x, y, vx, vy, speed, direction, radius, mass } = BALL_QUANTITIES
  const motion = (quantity: BallQuantity, label = quantity.label) =>
    typed(quantity, { label, isMotion: true })
  const body = [typed(radius, { isConstant: true }), typed(mass, { isConstant: true, total: 'mass' })]
  return physics.track
    ? [NAME, typed(x), motion(vx, 'v'), ...body, momentum(0, 'p'), KINETIC]
    : [
        ...[NAME, typed(x), typed(y), motion(vx, 'vx'), motion(vy, 'vy'), motion(speed), motion(direction)],
        ...[...body, momentum(0, 'px'), momentum(1, 'py'), KINETIC]
      ]
}
