export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

export function costOf(work: () => void): number {
  const start = cpuSeconds()
  work()
  return cpuSeconds() - start
}

/** The memory in use, garbage aside. Needs `--expose-gc`. */
export function bytesHeld(): number {
  // The first pass finds dead array buffers, and the second waits until they are freed.
  gc!()
  gc!()
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
