import type { Goal } from './protocol'

/** A seek that lasts longer than this, in milliseconds, is shown as under way. */
const PATIENCE = 400

/** In milliseconds. A turn of the worker that ends later than this after Pause no longer moves what is on show. */
const LATE = 30

const isHalt = (goal: Goal | undefined) => goal?.to === 'halt' || goal?.to === 'present'

/** Where the playhead is to go, in order. The first may be under way. */
export class Goals {
  private goals: Goal[] = []
  private underWay: { readonly goal: Goal; readonly since: number } | undefined
  private replacedAt = 0
  /** The latest goal that was reached out of sight, and the time that the late turn had got to. */
  private detour: { readonly goal: Goal; readonly overrun: number } | undefined

  get first(): Goal | undefined {
    return this.goals[0]
  }

  get isUnderWay(): boolean {
    return this.underWay !== undefined
  }

  /** Whether the worker's playhead is away from the one on show, after a late turn. */
  get isOnDetour(): boolean {
    return this.detour !== undefined && this.first === this.detour.goal
  }

  /** The time that the last one leads to, where that is known beforehand. */
  get destination(): number | undefined {
    const goal = this.goals.at(-1)
    return goal?.to === 'start' ? 0 : goal?.to === 'time' ? goal.time : undefined
  }

  isSlow(now: number): boolean {
    return this.underWay !== undefined && !this.isOnDetour && now - this.underWay.since > PATIENCE
  }

  replace(goal: Goal, now: number): void {
    this.goals = this.isOnDetour && isHalt(goal) ? [this.goals[0], goal] : [goal]
    this.replacedAt = now
  }

  /**
   * For a turn that has taken the playhead from one time to another. One step of a large heap cannot be cut short,
   * so Pause does not wait for it: the picture stays, and the worker comes back to it.
   */
  undoIfLate(from: number, to: number, now: number): void {
    const isLate = isHalt(this.first) && this.first !== this.underWay?.goal && now - this.replacedAt > LATE
    if (!isLate || to === from) return
    this.detour = { goal: { to: 'time', time: from }, overrun: to }
    this.goals.unshift(this.detour.goal)
  }

  /** The way back may be a long replay, and playback would only go over the late turn again. */
  cutDetourShort(): void {
    const { first, detour } = this
    if (!this.isOnDetour || (first?.to === 'time' && first.time === detour!.overrun)) return
    this.detour = { ...detour!, goal: (this.goals[0] = { to: 'time', time: detour!.overrun }) }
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
