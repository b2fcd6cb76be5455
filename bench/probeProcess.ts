import { probes } from './probes'

process.once('message', async ([probe, given]) => {
  process.send!(await probes[probe](...given), () => process.exit())
})
