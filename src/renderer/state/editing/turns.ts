// What the user asks for happens in the order asked. Mostly that is at once; but while a worker is making
// an edit, all that comes after it waits here for its turn.

interface Turn {
  act(): void
  drop(): void
  readonly series: string | undefined
}

const waiting: Turn[] = []
const whenIdle: (() => void)[] = []
/** How many pieces of work the next turn waits for. */
let holds = 0
/** What a turn itself asks for is part of that turn. */
let isInTurn = false
let next: ReturnType<typeof setTimeout> | undefined

/** Whether something asked for now would have to wait. */
export const mustWait = (): boolean => holds > 0 || (waiting.length > 0 && !isInTurn)

/**
 * Acts at once if it can, and otherwise promises the result, or nothing if the turn is dropped. Of
 * consecutive turns in one `series`, such as the moves of a drag, only the last is taken.
 */
export function inOrder<Result>(
  act: () => Result,
  series?: string
): Result | Promise<Awaited<Result> | undefined> {
  if (!mustWait()) return act()
  if (series !== undefined && waiting.at(-1)?.series === series) waiting.pop()!.drop()
  return new Promise((resolve) => {
    const actAndCatch = async (): Promise<Awaited<Result>> => await act()
    waiting.push({ act: () => resolve(actAndCatch()), drop: () => resolve(undefined), series })
  })
}

/** Later turns wait for the work, and for `finish`, which takes its result. */
export async function holdTurns<Result, End>(
  work: Promise<Result>,
  finish: (result: Result) => End
): Promise<Awaited<End>> {
  holds++
  const result = await work.finally(() => {
    holds--
    goOnSoon()
  })
  return await asTurn(() => finish(result))
}

/** Returns whether any were waiting. */
export function dropTurns(): boolean {
  const dropped = waiting.splice(0)
  for (const { drop } of dropped) drop()
  return dropped.length > 0
}

/** Resolves once nothing is under way or waiting. */
export async function turnsTaken(): Promise<void> {
  while (mustWait()) await new Promise<void>((resolve) => whenIdle.push(resolve))
}

function asTurn<Result>(act: () => Result): Result {
  isInTurn = true
  try {
    return act()
  } finally {
    isInTurn = false
  }
}

/** Each turn has a task of its own, so whoever awaited the one before has heard how that ended. */
function goOnSoon(): void {
  next ??= setTimeout(() => {
    next = undefined
    if (holds > 0) return
    const turn = waiting.shift()
    if (!turn) return whenIdle.splice(0).forEach((resolve) => resolve())
    goOnSoon()
    asTurn(turn.act)
  })
}
