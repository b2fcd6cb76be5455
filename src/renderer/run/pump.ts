import type { Answer, Request } from './protocol'
import { WorkerLink } from './workerLink'

export interface PumpClient {
  /** The run that answers are wanted for. */
  runId(): number
  /** The next turn's jobs, if there are any. `now` is in milliseconds. */
  request(now: number): Omit<Request, 'milliseconds'> | undefined
  /** Takes in an answer, and returns how to show it. */
  receive(answer: Answer, now: number): () => void
  fail(error: unknown): void
}

/** The worker is given this share of the time between two frames, so that its answer is there for the next. */
const SHARE_OF_FRAME = 0.65
const SHORTEST_TURN = 10
const LONGEST_TURN = 30

/** Trades requests for answers with the worker: one in flight, and one a frame of the display at most. */
export class Pump {
  private link: WorkerLink | undefined
  private scheduled = false
  private inFlight = false
  private arrived: { readonly answer: Answer; readonly runId: number } | undefined
  private lastTick = 0

  constructor(private readonly client: PumpClient) {}

  /** Call when there may be something to request. */
  wake(): void {
    if (this.scheduled) return
    this.scheduled = true
    requestAnimationFrame((now) => this.tick(now))
  }

  private tick(now: number): void {
    const { client, arrived } = this
    const turn = Math.min(Math.max(SHARE_OF_FRAME * (now - this.lastTick), SHORTEST_TURN), LONGEST_TURN)
    this.lastTick = now
    this.scheduled = false
    this.arrived = undefined
    const show = arrived?.runId === client.runId() ? client.receive(arrived.answer, now) : undefined
    // Asked before drawing, so that the worker computes the next frame while the window draws this one.
    const request = this.inFlight ? undefined : client.request(now)
    if (request) void this.send({ ...request, milliseconds: turn })
    if (this.inFlight) this.wake()
    show?.()
  }

  private async send(request: Request): Promise<void> {
    const runId = this.client.runId()
    this.inFlight = true
    this.link ??= new WorkerLink()
    try {
      this.arrived = { answer: await this.link.work(request), runId }
    } catch (error) {
      this.link.close()
      this.link = undefined
      this.client.fail(error)
    }
    this.inFlight = false
  }
}
