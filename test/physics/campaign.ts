// Audits many random scenes, and saves those that fail beside the regression cases.
// Usage: npx tsx test/physics/campaign.ts random|grid|rough|acting|linked|break FIRST_SEED LAST_SEED [--seconds 10] [--log FILE]
//        npx tsx test/physics/campaign.ts summary FILE...
import { Command } from 'commander'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fork } from 'node:child_process'
import { on } from 'node:events'
import { bundle, ROOT } from '../../bench/bundle'

/** Of peak kinetic energy. */
const SOLVER_ERROR = 0.001

const program = new Command('campaign')
for (const kind of ['random', 'grid', 'rough', 'acting', 'linked', 'break']) {
  program
    .command(kind)
    .argument('<first>', 'the first seed', Number)
    .argument('<last>', 'the last seed', Number)
    .option('--seconds <time>', 'how long each scene runs', Number, kind === 'break' ? 30 : 10)
    .option('--log <file>', 'add a line for each scene to this file, for a summary of several runs')
    .action((first, last, options) => run({ kind, first, last, ...options }))
}
program
  .command('summary')
  .argument('<logs...>')
  .action((logs) => {
    const lines = logs.flatMap((log) => readFileSync(log, 'utf8').split('\n').filter(Boolean))
    // A scene that was run again counts once, as it went the last time.
    const scenes = new Map(lines.map((line) => JSON.parse(line)).map((scene) => [scene.name, scene]))
    summarise([...scenes.values()])
  })
await program.parseAsync()

async function run(job) {
  const child = fork(await bundle(join(ROOT, 'bench/campaignProcess.ts')), { execArgv: [] })
  child.send(job)
  const scenes = []
  const total = job.last - job.first + 1
  for await (const [{ file, ...scene }] of on(child, 'message', { close: ['disconnect'] })) {
    scenes.push(scene)
    if (job.log) appendFileSync(job.log, `${JSON.stringify(scene)}\n`)
    if (file) {
      console.log(`${scene.name}: ${scene.faults.join(', ')}`)
      writeFileSync(join(import.meta.dirname, 'regressions', `${scene.name}.carom`), file)
    }
    if (scenes.length % 1000 === 0)
      console.log(`${scenes.length} of ${total}, ${failed(scenes).length} failed`)
  }
  summarise(scenes)
  if (scenes.length !== total) throw new Error(`The campaign broke off at seed ${job.first + scenes.length}.`)
}

function failed(scenes) {
  return scenes.filter(({ faults }) => faults.length > 0)
}

function summarise(scenes) {
  const percent = (fraction) => `${(100 * fraction).toPrecision(2)}%`
  const names = (some) => some.slice(0, 10).map(({ name }) => ` ${name}`) + (some.length > 10 ? ', …' : '')
  const worstFirst = (figure) =>
    scenes.filter((scene) => Number.isFinite(scene[figure])).sort((a, b) => b[figure] - a[figure])
  const worst = (figure, format = percent) => {
    const [scene] = worstFirst(figure)
    return scene ? `${format(scene[figure])} (${scene.name})` : 'none'
  }
  const errors = worstFirst('solverError')
  const at = (share) => percent(errors[Math.floor((1 - share) * errors.length)]?.solverError)
  const over = errors.filter(({ solverError }) => solverError > SOLVER_ERROR)
  const cpu = scenes.reduce((sum, scene) => sum + scene.cpu, 0)
  const milliseconds = (seconds) => `${(1000 * seconds).toFixed(1)} ms`

  console.log(`${scenes.length} scenes, of which ${failed(scenes).length} failed.${names(failed(scenes))}
CPU time of a scene: mean ${milliseconds(cpu / scenes.length)}, most ${worst('cpu', milliseconds)}.
Deepest overlap, of a radius: ${worst('overlap')}.
Largest gain of energy, of peak kinetic energy: ${worst('gain')}.
Largest solver error, of that: median ${at(0.5)}, 9 in 10 ${at(0.9)}, 99 in 100 ${at(0.99)}, worst ${worst('solverError')}.
Scenes whose solver error passes ${100 * SOLVER_ERROR}%: ${over.length}.${names(over)}`)
  if (failed(scenes).length > 0) process.exitCode = 1
}
