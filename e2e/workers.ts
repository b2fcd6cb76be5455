import { expect } from './app'

/** Each worker is asked once, since one that is stuck later would never answer. One that has ended has no name. */
const names = new WeakMap()

/** The page's workers of this name, oldest first. */
export async function workersOf(page, name) {
  const workers = page.workers()
  for (const worker of workers)
    if (!names.has(worker))
      names.set(
        worker,
        worker.evaluate('self.name').catch(() => {})
      )
  const found = await Promise.all(workers.map((worker) => names.get(worker)))
  return workers.filter((_, at) => found[at] === name)
}

export async function latestWorker(page, name) {
  let latest
  await expect.poll(async () => (latest = (await workersOf(page, name)).at(-1))).toBeDefined()
  return latest
}

/** Keeps calls of this name from reaching any worker, until the function that this gives is called. */
export async function holdCalls(page, name) {
  await page.evaluate((name) => {
    const { postMessage } = Worker.prototype
    const held = []
    Worker.prototype.postMessage = function (message, ...rest) {
      const post = () => postMessage.call(this, message, ...rest)
      if (message.path?.[0] === name) held.push(post)
      else post()
    }
    globalThis.release = () => {
      Worker.prototype.postMessage = postMessage
      for (const post of held) post()
    }
  }, name)
  return () => page.evaluate(() => globalThis.release())
}
