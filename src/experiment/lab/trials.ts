// A record has the names that its balls had when it was played. The lab shows each ball by the name that it has
// now, or had last, so that it keeps one set of columns and one line.
import type { Ball, Experiment } from '../experiment'
import type { LabRun, RunRecord } from './records'
import { unseal } from './sealed'

/** A run, with its record opened. */
export interface Trial extends LabRun, RunRecord {}

export const trialsOf = (lab: Pick<Experiment, 'runs' | 'balls'>): Trial[] =>
  recordsOf(lab).map((record, index) => ({ ...record, ...lab.runs[index] }))

function recordsOf({ runs, balls }: Pick<Experiment, 'runs' | 'balls'>): RunRecord[] {
  const records = runs.map(({ record }) => unseal(record))
  const newestFirst = [balls, ...records.map(({ setup }) => setup.balls).reverse()]
  // In a crowd, nearly every ball still has its first name, and no other ball has ever had it.
  const renamed =
    runs.length > 0 ? newestFirst.flatMap((list) => list.filter(({ id, name }) => id !== name)) : []
  if (renamed.length === 0) return records
  const concerned = new Set(renamed.flatMap(({ id, name }) => [id, name]))
  const isConcerned = ({ id }: Ball) => concerned.has(id)

  const latest = new Map<string, string>()
  for (const { id, name } of newestFirst.flatMap((list) => list.filter(isConcerned)))
    if (!latest.has(id)) latest.set(id, name)

  return records.map((record) => {
    const recorded = new Map(record.setup.balls.filter(isConcerned).map(({ id, name }) => [id, name]))
    const [names, taken] = [new Map<string, string>(), new Set<string>()]
    for (const [id, last] of latest) {
      if (!recorded.has(id)) continue
      // A ball that is gone gives up its name to one that has taken it since.
      let name = last
      while (taken.has(name)) name += '′'
      taken.add(name)
      if (name !== recorded.get(id)) names.set(recorded.get(id)!, name)
    }
    return names.size > 0 ? withBallsRenamed(record, (name) => names.get(name) ?? name) : record
  })
}

function withBallsRenamed(record: RunRecord, renamed: (name: string) => string): RunRecord {
  const { setup, collisions, series } = record
  const ofBall = <Some extends { name: string }>(ball: Some) =>
    renamed(ball.name) === ball.name ? ball : { ...ball, name: renamed(ball.name) }
  return {
    ...record,
    setup: { ...setup, balls: setup.balls.map(ofBall) },
    collisions: collisions.map((collision) => ({
      ...collision,
      ...(collision.ball && { ball: renamed(collision.ball) }),
      ...(collision.otherIs === 'ball' && { other: renamed(collision.other!) }),
      balls: collision.balls.map(ofBall)
    })),
    ...(record.swings && { swings: record.swings.map((swing) => ({ ...swing, ball: renamed(swing.ball) })) }),
    series: series.map((line) => (line.ball ? { ...line, ball: renamed(line.ball) } : line))
  }
}
