import type { Collision, Contact } from '../../../physics/collision'
import type { Reference } from '../../../physics/measure/reference'
import { involving, type CollisionLog } from './collisionLog'
import type { Task } from '../cursor'

export const PAGE_SIZE = 50

/** A collision in brief: its record can list thousands of balls. */
export interface LogEntry extends Omit<Collision, 'contacts' | 'balls'> {
  readonly firstContact: Contact | undefined
  readonly contactCount: number
  readonly ballCount: number
  /** Summed over its contacts, or over a jerk's links. */
  readonly impulse: number
}

/** Consecutive entries of the log, or of one ball's part in it. */
export interface LogPage {
  readonly ball: number | undefined
  /** The frame that the entries' totals are in. */
  readonly reference: Reference
  readonly entries: readonly LogEntry[]
  /** How many entries come before these, and how many there are in all. */
  readonly skipped: number
  readonly total: number
  /** How far the run had been recorded when the page was read: its time, and its collisions of all balls. */
  readonly end: number
  readonly logged: number
}

export interface PageRequest {
  readonly ball: number | undefined
  /** `earlier` and `later` count from the page that was last read. */
  readonly turn: 'first' | 'earlier' | 'later' | 'latest'
}

export function* readPage(log: CollisionLog, { ball, turn }: PageRequest, open?: LogPage): Task<LogPage> {
  const filter = ball === undefined ? undefined : involving(ball)
  const total = ball === undefined ? log.count : log.countOf(ball)
  const whole = { ball, reference: 'lab' as const, total, end: log.end.time, logged: log.count }
  if (total === 0) return { ...whole, entries: [], skipped: 0 }
  const { entries: known, skipped: above } = open && open.ball === ball ? open : { entries: [], skipped: 0 }
  const through = above + known.length
  const lastKnown = known.at(-1)?.number ?? 0
  const page = (skipped: number, found: Collision[]) => ({ ...whole, skipped, entries: found.map(brief) })

  if (turn === 'first' || (turn === 'earlier' && above <= PAGE_SIZE)) {
    return page(0, yield* log.after(0, Math.min(PAGE_SIZE, total), filter))
  }
  if (turn === 'earlier')
    return page(above - PAGE_SIZE, yield* log.before(known[0].number, PAGE_SIZE, filter))
  if (turn === 'later' && through + PAGE_SIZE < total) {
    return page(through, yield* log.after(lastKnown, PAGE_SIZE, filter))
  }
  // Only what is new is looked for: one ball's last page can reach a long way back in a large gas.
  const fresh = yield* log.before(log.count + 1, Math.min(PAGE_SIZE, total - through), filter, lastKnown)
  const entries = [...known, ...fresh.map(brief)].slice(-PAGE_SIZE)
  return { ...whole, skipped: total - entries.length, entries }
}

export const impulseOf = ({ contacts, links = [] }: Pick<Collision, 'contacts' | 'links'>): number =>
  (contacts.length > 0 ? contacts : links).reduce((sum, { impulse }) => sum + impulse, 0)

function brief({ contacts, balls, ...rest }: Collision): LogEntry {
  return {
    ...rest,
    firstContact: contacts[0],
    contactCount: contacts.length,
    ballCount: balls.length,
    impulse: impulseOf({ contacts, links: rest.links })
  }
}
