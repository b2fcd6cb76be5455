import type { Goal } from './protocol'

/** A seek that lasts longer than this, in milliseconds, is shown as under way. */
const PATIENCE = 400

/** Where the playhead is to go, in order. The first may be under way. */
export class Goals {
  private goals: Goal[] = []
  private underWay: { readonly goal: Goal; readonly since: number } | undefined

  get first(): Goal | undefined {
    return this.goals[0]
  }

  get isUnderWay(): boolean {
    return this.underWay !== undefined
  }

  /** The time that the last one leads to, where that is known beforehand. */
  get destination(): number | undefined {
    const goal = this.goals.at(-1)
    return goal?.to === 'start' ? 0 : goal?.to === 'time' ? goal.time : undefined
  }

  isSlow(now: number): boolean {
    return this.underWay !== undefined && now - this.underWay.since > PATIENCE
  }

  replace(goal: Goal): void {
    this.goals = [goal]
  }

  /** For a goal that counts from where the last one ends. */
  add(goal: Goal): void {
    this.goals.push(goal)
  }

  /** The one that the worker has yet to hear of. */
  take(now: number): Goal | undefined {
    const goal = this.first
    if (!goal || goal === this.underWay?.goal) return
    this.underWay = { goal, since: this.underWay?.since ?? now }
    return goal
  }

  arrive(isMissed: boolean): void {
    if (this.first === this.underWay?.goal) this.goals.shift()
    this.underWay = undefined
    if (isMissed) this.goals = this.goals.filter(({ to }) => to !== 'nextCollision')
  }
}
