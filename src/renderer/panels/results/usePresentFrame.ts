import { useEffect, useReducer } from 'react'
import { currentFrame, onFrame, type Frame } from '../../run/frames'

/** Numbers that change faster than this cannot be read. */
const MILLISECONDS_BETWEEN = 150

/** The balls at the playhead, a few times a second while playing. Read it at once, and do not keep it. */
export function usePresentFrame(wanted = true): Frame | undefined {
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
    const stop = onFrame(() => (timer ??= setTimeout(show, last + MILLISECONDS_BETWEEN - performance.now())))
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [wanted])
  return currentFrame()
}
