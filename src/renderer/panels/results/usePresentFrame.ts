import { useEffect, useReducer } from 'react'
import type { Frame } from '../../run/frames'
import { partOf } from '../../state/store'
import { useWorkspace } from '../../ui/useWorkspace'

/** Numbers that change faster than this cannot be read. */
const MILLISECONDS_BETWEEN = 150

/** The balls at the playhead, a few times a second while playing. Read it at once, and do not keep it. */
export function usePresentFrame(wanted = true): Frame | undefined {
  const { results } = useWorkspace()
  const [, render] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    if (!wanted) return
    let timer: ReturnType<typeof setTimeout> | undefined
    let last = -Infinity
    function show() {
      timer = undefined
      last = performance.now()
      render()
    }
    const stop = partOf(results, ({ frame }) => frame).subscribe(
      () => (timer ??= setTimeout(show, last + MILLISECONDS_BETWEEN - performance.now()))
    )
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [results, wanted])
  return results.state.frame
}
