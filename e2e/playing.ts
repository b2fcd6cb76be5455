import { starter } from '../src/experiment/starter'
import { writeExperiment } from '../src/experiment/writeExperiment'
import { expect } from './app'
import { fileNamed } from './files'

export const near = (value) => expect.closeTo(value, 9)
export const withPhysics = (physics, experiment = starter) => ({
  ...experiment,
  physics: { ...experiment.physics, ...physics }
})

export async function openExperiment(launch, experiment) {
  const file = fileNamed('scene.carom', writeExperiment(experiment))
  const app = await launch(file)
  await expect.poll(() => app.title()).toContain('scene')
  return { app, page: app.page, file }
}

/** Listens in on the worker's answers, and gives a function that reads the last: the window shows few digits. */
export async function overhearWorker(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    // A copy, since the window hands a frame's arrays back to the worker.
    const listen = ({ data }) => data.value?.readings && (globalThis.lastReport = structuredClone(data.value))
    Worker.prototype.postMessage = function (...message) {
      this.addEventListener('message', listen)
      postMessage.apply(this, message)
    }
  })
  return () =>
    page.evaluate(() => {
      if (!globalThis.lastReport) return {}
      const { time, frame, readings } = globalThis.lastReport
      return { time, balls: frame && [...frame.balls], totals: readings.totals }
    })
}
