import type { Remote } from 'comlink'
import type { Ball } from '../../experiment/experiment'

/** Copying objects to or from a worker holds up the window; this many balls take less than a frame. */
const BATCH = 2000

/** A worker's side: it exposes these beside its own methods, and works on the list that it gave. */
export const ballPort = (balls: Ball[]) => ({
  addBalls: (batch: readonly Ball[]): void => void balls.push(...batch),
  getBalls: (start: number): Ball[] => balls.slice(start, start + BATCH)
})

type Port = Pick<Remote<ReturnType<typeof ballPort>>, 'addBalls' | 'getBalls'>

/** A worker's side: what the window will fetch. */
export function replaceBalls(balls: Ball[], by: readonly Ball[]): void {
  balls.length = by.length
  by.forEach((ball, index) => (balls[index] = ball))
}

export async function sendBalls(worker: Port, balls: readonly Ball[]): Promise<void> {
  for (let start = 0; start < balls.length; start += BATCH) {
    await worker.addBalls(balls.slice(start, start + BATCH))
  }
}

export async function fetchBalls(worker: Port): Promise<Ball[]> {
  const balls: Ball[] = []
  for (;;) {
    const batch = await worker.getBalls(balls.length)
    balls.push(...batch)
    if (batch.length < BATCH) return balls
  }
}
