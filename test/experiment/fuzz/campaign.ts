// A long run of the fuzz tests: npx tsx test/experiment/fuzz/campaign.ts SEED COUNT [READER…]
import fc from 'fast-check'
import { READERS } from './readers'

const [seed, count, ...chosen] = process.argv.slice(2)
for (const name of chosen.length > 0 ? chosen : Object.keys(READERS)) {
  const [inputs, read] = READERS[name]
  let [accepted, slowest] = [0, 0]
  const property = fc.property(inputs, (input) => {
    const start = performance.now()
    if (read(input)) accepted++
    slowest = Math.max(slowest, performance.now() - start)
  })
  const result = fc.check(property, { seed: Number(seed), numRuns: Number(count), endOnFailure: true })
  console.log(
    `${name}: ${result.numRuns} inputs, ${accepted} accepted, the slowest in ${slowest.toFixed()} ms`
  )
  if (!result.failed) continue
  console.log(result.counterexample[0], result.errorInstance)
  process.exitCode = 1
}
