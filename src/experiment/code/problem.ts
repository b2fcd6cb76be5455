import { RAN_OUT } from '../../physics/stepped/collide'

/** Why a user's code could not be run. Lines count from 1. */
export interface Problem {
  readonly message: string
  readonly line?: number
}

/** What the sandbox saw the code do in one call, which may be why its answer is wrong. */
export interface Habits {
  /** The first thing that it read and a ball does not have, such as `a.r`. */
  readonly lacked?: string
  /** It returned an object. */
  readonly returns?: boolean
}

export const describeProblem = ({ message, line }: Problem): string =>
  line ? `Line ${line}: ${message}` : message

export const OUT_OF_TIME = `${RAN_OUT} Look for a loop that never ends.`
