import { setupOf } from '../../../src/experiment/experiment'
import { recordRun } from '../../../src/experiment/lab/recordRun'
import { sealRun } from '../../../src/experiment/lab/sealed'
import { withOverrides } from '../../../src/experiment/override'
import { finish } from '../../../src/experiment/recording/cursor'
import { starter } from '../../../src/experiment/starter'

export const changed = (values, experiment = starter) => withOverrides(experiment, Object.entries(values))

export const recordOf = (experiment, duration, followed = [0]) =>
  finish(recordRun({ setup: setupOf(experiment), duration, followed }))

export const keptRun = (name, experiment, duration = 1) => ({
  name,
  plotted: true,
  record: sealRun(recordOf(experiment, duration))
})

/** The values that a line has at a time: two at a jump. */
export function heightsAt({ times, values }, time) {
  const exact = values.filter((_, i) => times[i] === time)
  if (exact.length > 0) return exact
  const next = times.findIndex((other) => other > time)
  const share = (time - times[next - 1]) / (times[next] - times[next - 1])
  return [values[next - 1] + share * (values[next] - values[next - 1])]
}
