import type { CodeBall, Pair } from '../../../physics/stepped/collide'
import { dot, subtract } from '../../../physics/vector'
import type { Case } from './cases'
import { predict, RIGHT } from './models'
import {
  apart,
  closes,
  gives,
  isFinitePair,
  isLeftAlone,
  pullsTogether,
  velocitiesOf,
  type Trial,
  type Velocities
} from './trial'

/** Coincident centres have no normal. They are left alone here, though any finite answer will do. */
export const rightAnswer = ({ pair, e }: Case): Velocities =>
  closes(pair) ? predict(RIGHT, pair, e) : velocitiesOf(pair)

/** The pair as it stood when it first touched. */
function rewound(pair: Pair): Pair {
  const [offset, velocity] = [apart(pair), subtract(...velocitiesOf(pair))]
  const [closing, speedSquared] = [dot(offset, velocity), dot(velocity, velocity)]
  const reach = pair[0].radius + pair[1].radius
  const root = Math.sqrt(closing * closing + speedSquared * (reach * reach - dot(offset, offset)))
  const time = (root - closing) / speedSquared
  const back = (ball: CodeBall) => ({ ...ball, x: ball.x - ball.vx * time, y: ball.y - ball.vy * time })
  return [back(pair[0]), back(pair[1])]
}

export const onlyTouches = ({ pair }: Case): boolean => {
  const reach = pair[0].radius + pair[1].radius
  return dot(apart(pair), apart(pair)) === reach * reach
}

/** Careful code goes back to the first touch for its normal. That is right too, if it always does. */
export function judgeOf(trials: readonly Trial[]): (trial: Trial) => boolean {
  const asRewound = (trial: Trial) => gives(trial, predict(RIGHT, rewound(trial.pair), trial.e))
  const rewinds = trials.every((trial) => !closes(trial.pair) || onlyTouches(trial) || asRewound(trial))
  return (trial) => {
    if (!isFinitePair(trial.after) || pullsTogether(trial)) return false
    if (trial.group === 'coincident' || (onlyTouches(trial) && isLeftAlone(trial))) return true
    return (rewinds && closes(trial.pair)) || gives(trial, rightAnswer(trial))
  }
}
