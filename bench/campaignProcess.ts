// The half of test/physics/campaign.ts that runs the scenes. It is bundled, and sends back each one's result.
import { cpuSeconds } from './usage'
import { keepCompiled } from '../src/cli/keepCompiled'
import { toScene } from '../src/experiment/toScene'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { actingExperiment } from '../test/physics/actingExperiment'
import { breakExperiment, faultsAtRest } from '../test/physics/breakExperiment'
import { audit, faultsIn } from '../test/physics/audit'
import { gridExperiment } from '../test/physics/gridExperiment'
import { linkedExperiment } from '../test/physics/linkedExperiment'
import { randomExperiment } from '../test/physics/randomExperiment'
import { roughExperiment } from '../test/physics/roughExperiment'

const KINDS = {
  random: randomExperiment,
  grid: gridExperiment,
  rough: roughExperiment,
  acting: actingExperiment,
  linked: linkedExperiment,
  break: breakExperiment
}

function tryScene(kind, experiment, seconds) {
  try {
    const result = audit(toScene(experiment), seconds)
    const { overlap, gain, solverError, peakKinetic } = result
    const faults = [...faultsIn(result), ...(kind === 'break' ? faultsAtRest(result.simulation) : [])]
    return { faults, overlap, gain, solverError: solverError && solverError / peakKinetic }
  } catch (error) {
    return { faults: [error.message] }
  }
}

process.once('message', async ({ kind, first, last, seconds }) => {
  keepCompiled()
  for (let seed = first; seed <= last; seed++) {
    const start = cpuSeconds()
    const experiment = KINDS[kind](seed)
    const result = tryScene(kind, experiment, seconds)
    const file = result.faults.length > 0 ? writeExperiment(experiment) : undefined
    const scene = { name: `${kind}-${seed}`, seconds, ...result, cpu: cpuSeconds() - start, file }
    // Sending fails if the campaign has been stopped.
    await new Promise((resolve) => process.send(scene, (error) => (error ? process.exit(1) : resolve())))
  }
  process.disconnect()
})
