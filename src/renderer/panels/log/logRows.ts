import type { Experiment } from '../../../experiment/experiment'
import type { LogPage } from '../../../experiment/recording/log/logPage'
import { xy, type Row } from '../../../experiment/tables/csv'
import { referenceName } from '../../run/reference'
import { describeEntry } from './describeEntry'

/** A page of the log for a spreadsheet. Its last row says which part of the whole it is. */
export function logRows(
  { entries, skipped, total, ball, reference }: LogPage,
  experiment: Experiment
): Row[] {
  const whose = ball === undefined ? '' : ` of ${experiment.balls[ball].name}`
  return [
    [
      ...['No.', 'Time (s)', 'Who', 'Impulse (kg·m/s)', 'Kinetic before (J)', 'Kinetic after (J)'],
      ...['Momentum before', 'Momentum after', 'Given to walls'].flatMap((name) => xy(name, 'kg·m/s'))
    ],
    ...entries.map((entry) => {
      const { number, time, impulse, before, after, fixedImpulse } = entry
      const momenta = [...before.momentum, ...after.momentum, ...fixedImpulse]
      return [
        number,
        time,
        describeEntry(entry, experiment),
        impulse,
        before.kinetic,
        after.kinetic,
        ...momenta
      ]
    }),
    [
      `Collisions ${skipped + 1} to ${skipped + entries.length} of the ${total}${whose} so far. ${referenceName(reference, experiment)}.`
    ]
  ]
}
