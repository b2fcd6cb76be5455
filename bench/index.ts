import { Argument, Command } from 'commander'
import { cpus } from 'node:os'
import { measureAnswers } from './answers'
import { measureDragging } from './dragging'
import { meetsTarget, tableLine } from './figure'
import { measureFiles } from './files'
import { gasGroups } from './gases'
import { heapGroups } from './heaps'
import { measureMarking } from './marking'
import { measureMeasurements } from './measurements'
import { linkGroups } from './links'
import { buildOf, FIRST_RELEASE } from './otherBuild'
import { measureRecovery } from './recovery'
import { measureUserCode } from './userCode'
import { measureWindow } from './window'

const groups = {
  ...gasGroups,
  ...heapGroups,
  ...linkGroups,
  code: measureUserCode,
  window: measureWindow,
  answers: measureAnswers,
  dragging: measureDragging,
  files: measureFiles,
  measurements: measureMeasurements,
  marking: measureMarking,
  recovery: measureRecovery
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[groups...]', 'what to measure (default: all)').choices(Object.keys(groups)))
  .option('--quick', 'time each scene once, not the best of three')
  .option('--against <commit>', 'time a build of this commit too', FIRST_RELEASE)
  .parse()
const { quick, against } = program.opts()
const chosen = program.args.length > 0 ? program.args : Object.keys(groups)

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`)
const other = await buildOf(against)
if (!other) console.log(`Git has no commit ${against} here, so the figures against it are skipped.`)
let missed = 0
for (const name of chosen) {
  console.log(`\n${name}`)
  for (const figure of await groups[name]({ tries: quick ? 1 : 3, other })) {
    console.log(tableLine(figure))
    if (!meetsTarget(figure)) missed++
  }
}
console.log(missed === 0 ? '\nEvery target that was measured was met.' : `\nTargets missed: ${missed}.`)
process.exitCode = missed === 0 ? 0 : 1
