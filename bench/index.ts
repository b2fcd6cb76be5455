import { Argument, Command } from 'commander'
import { cpus } from 'node:os'
import { measureDragging } from './dragging'
import { meetsTarget, tableLine } from './figure'
import { measureFiles } from './files'
import { engineGroups } from './groups'
import { measureRecovery } from './recovery'
import { measureWindow } from './window'

const groups = {
  ...engineGroups,
  window: measureWindow,
  dragging: measureDragging,
  files: measureFiles,
  recovery: measureRecovery
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[groups...]', 'what to measure (default: all)').choices(Object.keys(groups)))
  .option('--quick', 'time each scene once, not the best of three')
  .parse()
const chosen = program.args.length > 0 ? program.args : Object.keys(groups)

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`)
let missed = 0
for (const name of chosen) {
  console.log(`\n${name}`)
  for (const figure of await groups[name](program.opts().quick ? 1 : 3)) {
    console.log(tableLine(figure))
    if (!meetsTarget(figure)) missed++
  }
}
console.log(missed === 0 ? '\nEvery target was met.' : `\nTargets missed: ${missed}.`)
process.exitCode = missed === 0 ? 0 : 1
