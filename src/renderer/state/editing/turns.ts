interface Turn {
  act(): void
  drop(): void
  readonly series: string | undefined
}

/**
 * What the user asks for happens in the order asked. Mostly that is at once; but while a worker is making an
 * edit, all that comes after it waits here for its turn.
 */
export class Turns {
  private readonly waiting: Turn[] = []
  private readonly whenIdle: (() => void)[] = []
  /** How many pieces of work the next turn waits for. */
  private holds = 0
  /** What a turn itself asks for is part of that turn. */
  private isInTurn = false
  private next: ReturnType<typeof setTimeout> | undefined

  /** Whether something asked for now would have to wait. */
  get mustWait(): boolean {
    return this.holds > 0 || (this.waiting.length > 0 && !this.isInTurn)
  }

  /**
   * Acts at once if it can, and otherwise promises the result, or nothing if the turn is dropped. Of
   * consecutive turns in one `series`, such as the moves of a drag, only the last is taken.
   */
  inOrder<Result>(act: () => Result, series?: string): Result | Promise<Awaited<Result> | undefined> {
    const { waiting } = this
    if (!this.mustWait) return act()
    if (series !== undefined && waiting.at(-1)?.series === series) waiting.pop()!.drop()
    return new Promise((resolve) => {
      const actAndCatch = async (): Promise<Awaited<Result>> => await act()
      waiting.push({ act: () => resolve(actAndCatch()), drop: () => resolve(undefined), series })
    })
  }

  /** Later turns wait for the work, and for `finish`, which takes its result. */
  async hold<Result, End>(work: Promise<Result>, finish: (result: Result) => End): Promise<Awaited<End>> {
    this.holds++
    const result = await work.finally(() => {
      this.holds--
      this.goOnSoon()
    })
    return await this.asTurn(() => finish(result))
  }

  /** Returns whether any were waiting. */
  drop(): boolean {
    const dropped = this.waiting.splice(0)
    for (const { drop } of dropped) drop()
    return dropped.length > 0
  }

  /** Resolves once nothing is under way or waiting, so that every value that was typed is in the experiment. */
  async taken(): Promise<void> {
    while (this.mustWait) await new Promise<void>((resolve) => this.whenIdle.push(resolve))
  }

  private asTurn<Result>(act: () => Result): Result {
    this.isInTurn = true
    try {
      return act()
    } finally {
      this.isInTurn = false
    }
  }

  /** Each turn has a task of its own, so whoever awaited the one before has heard how that ended. */
  private goOnSoon(): void {
    this.next ??= setTimeout(() => {
      this.next = undefined
      if (this.holds > 0) return
      const turn = this.waiting.shift()
      if (!turn) return this.whenIdle.splice(0).forEach((resolve) => resolve())
      this.goOnSoon()
      this.asTurn(turn.act)
    })
  }
}
