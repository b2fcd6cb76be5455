import { probes, type Subject } from './probes'

process.once('message', async ([probe, subject]: [keyof typeof probes, Subject]) => {
  process.send!(await probes[probe](subject), () => process.exit())
})
