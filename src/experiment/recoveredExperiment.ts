import type { Experiment } from './experiment'
import type { LabRun, RunRecord } from './lab/records'
import { haveBallsMet, runOf, withNewRun } from './lab/runs'
import { sealShared, unseal } from './lab/sealed'
import { joinParts, type Parts } from './parts'

/** What a recovery copy holds. */
export interface Work {
  readonly experiment: Experiment
  /** Only in the copies of release 1.0, which held the lab sheet's rows beside the document. */
  readonly trials?: readonly OldTrial[]
}

interface OldTrial extends Pick<LabRun, 'name' | 'collision'>, Pick<RunRecord, 'setup' | 'collisions'> {
  /** Whether it was a kept run before it was played. If not, its row stood in the order of playing. */
  readonly wasKept: boolean
  readonly deleted?: boolean
  readonly reach: { readonly played: { readonly duration: number } }
}

export function recoveredExperiment(outline: string, parts: Parts): Experiment {
  const { experiment, trials = [] } = joinParts<Work>(outline, parts)
  return { ...experiment, runs: trials.reduce(withOldTrial, experiment.runs) }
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
