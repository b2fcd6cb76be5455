/** Why a user's code could not be run. Lines count from 1. */
export interface Problem {
  readonly message: string
  readonly line?: number
}

export const describeProblem = ({ message, line }: Problem): string =>
  line ? `Line ${line}: ${message}` : message

export const OUT_OF_TIME = 'The code ran out of time. Look for a loop that never ends.'
