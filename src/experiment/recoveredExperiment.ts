import { setupOf, type Experiment } from './experiment'
import type { LabRun, RunRecord } from './lab/records'
import { haveBallsMet, runOf, withNewRun } from './lab/runs'
import { sealShared, unseal } from './lab/sealed'
import { joinParts, type Parts } from './parts'
import { experimentFrom } from './readExperiment'
import { HEADER } from './schema/file'

/** What a recovery copy holds. */
interface Work {
  readonly experiment: Experiment
  /** Of the file format. The copies of release 1.0 have none. */
  readonly version?: number
  /** Only in the copies of release 1.0, which held the lab sheet's rows beside the document. */
  readonly trials?: readonly OldTrial[]
}

interface OldTrial extends Pick<LabRun, 'name' | 'collision'>, Pick<RunRecord, 'setup' | 'collisions'> {
  /** Whether it was a kept run before it was played. If not, its row stood in the order of playing. */
  readonly wasKept: boolean
  readonly deleted?: boolean
  readonly reach: { readonly played: { readonly duration: number } }
}

export const workOf = (experiment: Experiment): Work => ({ version: HEADER.version, experiment })

export function recoveredExperiment(outline: string, parts: Parts): Experiment {
  const { version = 1, experiment, trials = [] } = joinParts<Work>(outline, parts)
  if (version === HEADER.version) return experiment
  // An earlier release's document is its file, but for its records, which are text.
  const read = (keys: object) => experimentFrom({ ...HEADER, version, ...keys })
  const recovered = read({
    ...experiment,
    runs: experiment.runs.map((run) => ({ ...run, record: JSON.parse(run.record.text) })),
    sweeps: experiment.sweeps.map(({ text }) => JSON.parse(text))
  })
  const played = trials.map((trial) => ({ ...trial, setup: setupOf(read(trial.setup)) }))
  return { ...recovered, runs: played.reduce(withOldTrial, recovered.runs) }
}

function withOldTrial(runs: readonly LabRun[], trial: OldTrial): readonly LabRun[] {
  const { name, collision, setup, collisions } = trial
  const played = {
    ...{ setup, collisions, duration: trial.reach.played.duration },
    collisionCount: collisions.at(-1)?.number ?? 0
  }
  const kept = runOf(runs, setup)
  if (!kept) {
    const record = sealShared({ ...played, series: [] })
    return trial.deleted ? runs : withNewRun(runs, { name, plotted: false, collision, record })
  }
  // One that was kept before its balls met showed the trial's collisions.
  const { series, collisions: listed } = unseal(kept.record)
  const wasEarly = !haveBallsMet(kept.record) && collisions.length > listed.length
  const run = wasEarly ? { ...kept, record: sealShared({ ...played, series }) } : kept
  const place = runs.indexOf(kept)
  return trial.wasKept ? runs.with(place, run) : [...runs.toSpliced(place, 1), run]
}
