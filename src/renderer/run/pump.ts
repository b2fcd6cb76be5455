import type { Answer, Request } from './protocol'

interface PumpClient {
  /** The run that answers are wanted for. */
  runId(): number
  /** The next turn's jobs, if there are any. `now` is in milliseconds. */
  request(now: number): Omit<Request, 'milliseconds'> | undefined
  /** Gives no answer if the worker fails. */
  send(request: Request): Promise<Answer | undefined>
  /** Takes in an answer, and returns how to show it. */
  receive(answer: Answer, now: number): () => void
}

/** The worker is given this share of the time between two frames, so that its answer is there for the next. */
const SHARE_OF_FRAME = 0.6
const SHORTEST_TURN = 9
const LONGEST_TURN = 25

/** For so many milliseconds after it has missed a frame, the worker keeps one ahead, so that a slow turn loses none. */
const WARY = 1000

/** Trades requests for answers with the worker: one in flight, and one shown for each frame of the display. */
export class Pump {
  private scheduled = false
  private inFlight = false
  /** Answers that wait for a frame. Two at most. */
  private toShow: { readonly show: () => void; readonly runId: number }[] = []
  private lastTick = 0
  private lastInterval = 0
  private lastMiss = -Infinity
  private turn = SHORTEST_TURN

  constructor(private readonly client: PumpClient) {}

  /** Call when there may be something to request. */
  wake(): void {
    if (this.scheduled) return
    this.scheduled = true
    requestAnimationFrame((now) => this.tick(now))
  }

  private tick(now: number): void {
    const interval = now - this.lastTick
    // One late frame must not lengthen the turn, or the worker would miss the next frame too.
    const frame = Math.min(interval, this.lastInterval)
    this.turn = Math.min(Math.max(SHARE_OF_FRAME * frame, SHORTEST_TURN), LONGEST_TURN)
    this.lastInterval = interval
    this.lastTick = now
    this.scheduled = false
    this.toShow = this.toShow.filter(({ runId }) => runId === this.client.runId())
    const next = this.toShow.shift()
    // Asked before drawing, so that the worker computes the next frame while the window draws this one.
    if (!this.inFlight && this.toShow.length <= this.ahead) void this.ask(now)
    if (this.inFlight || this.toShow.length > 0) this.wake()
    next?.show()
  }

  private async ask(now: number): Promise<void> {
    const { client, lastTick } = this
    const request = client.request(now)
    if (!request) return
    const runId = client.runId()
    this.inFlight = true
    const answer = await client.send({ ...request, milliseconds: this.turn })
    this.inFlight = false
    if (answer && runId === client.runId())
      this.toShow.push({ show: client.receive(answer, performance.now()), runId })
    if (this.lastTick !== lastTick) this.lastMiss = this.lastTick
    if (this.ahead === 1 && this.toShow.length === 1) void this.ask(performance.now())
  }

  /** How many answers may still be waiting when the next is asked for. */
  private get ahead(): number {
    return this.lastTick - this.lastMiss < WARY ? 1 : 0
  }
}
