// Audits many random scenes for 10 s each, and saves those that fail beside the regression cases.
// Usage: npx tsx test/physics/campaign.ts random|grid FIRST_SEED LAST_SEED
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { toScene } from '../../src/experiment/toScene'
import { writeExperiment } from '../../src/experiment/writeExperiment'
import { audit, faultsIn } from './audit'
import { gridExperiment } from './gridExperiment'
import { randomExperiment } from './randomExperiment'

const kind = process.argv[2]
const experimentFor = { random: randomExperiment, grid: gridExperiment }[kind]
const [first, last] = process.argv.slice(3).map(Number)
const errors = []
let [deepest, gain] = [0, 0]
for (let seed = first; seed <= last; seed++) {
  const experiment = experimentFor(seed)
  let faults
  try {
    const result = audit(toScene(experiment), 10)
    errors.push(result.solverError === 0 ? 0 : result.solverError / result.peakKinetic)
    deepest = Math.max(deepest, result.overlap)
    gain = Math.max(gain, result.gain)
    faults = faultsIn(result)
  } catch (error) {
    faults = [error.message]
  }
  if (faults.length === 0) continue
  console.log(`Seed ${seed}: ${faults.join(', ')}`)
  writeFileSync(
    join(import.meta.dirname, 'regressions', `${kind}-${seed}.carom`),
    writeExperiment(experiment)
  )
  process.exitCode = 1
}

errors.sort((a, b) => a - b)
const percent = (fraction) => `${(100 * fraction).toPrecision(2)}%`
const at = (share) => percent(errors[Math.ceil(share * errors.length) - 1])
console.log(`${errors.length} scenes. Deepest overlap: ${percent(deepest)} of a radius.`)
console.log(`Largest gain of energy: ${percent(gain)} of peak kinetic energy.`)
console.log(
  `Largest solver error, of peak kinetic energy: median ${at(0.5)}, 9 in 10 ${at(0.9)}, 99 in 100 ${at(0.99)}, worst ${at(1)}.`
)
