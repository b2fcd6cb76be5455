import type { Ball, Experiment } from '../experiment'

const BESIDE_THE_RUN = ['title', 'notes', 'view', 'runs', 'sheet', 'sweeps']

/** Whether an edit left the run as it was, as a new title or a new colour does. Errs towards no. */
export function sameRun(a: Experiment, b: Experiment): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Experiment)[]
  return keys.every((key) => {
    if (a[key] === b[key] || BESIDE_THE_RUN.includes(key)) return true
    if (key !== 'balls' || a.balls.length !== b.balls.length) return false
    return a.balls.every((ball, index) => movesAlike(ball, b.balls[index]))
  })
}

const movesAlike = (a: Ball, b: Ball): boolean =>
  a.position === b.position &&
  a.velocity === b.velocity &&
  a.radius === b.radius &&
  a.mass === b.mass &&
  a.restitution === b.restitution
