import { useEffect, useRef, type RefObject } from 'react'
import type { PanelImperativeHandle } from 'react-resizable-panels'

/** Of the window's height. The scene keeps the rest. */
const LARGEST_SHARE = 0.56

/** Makes a panel as tall as its contents ask, in pixels. It goes back afterwards, unless the user has sized it since. */
export function useAskedRoom(
  panel: RefObject<PanelImperativeHandle | null>,
  asked: number,
  isActive: boolean
): void {
  const grown = useRef<{ from: number; to: number }>(undefined)
  useEffect(() => {
    if (!isActive || !panel.current) return
    // As the window opens, the panels take a frame to lay themselves out.
    const frame = requestAnimationFrame(() => {
      const now = panel.current!.getSize().inPixels
      const from = grown.current && Math.abs(grown.current.to - now) < 2 ? grown.current.from : now
      const to = Math.max(from, Math.min(asked, Math.round(LARGEST_SHARE * innerHeight)))
      grown.current = { from, to }
      if (Math.abs(to - now) >= 1) panel.current!.resize(to)
    })
    return () => cancelAnimationFrame(frame)
  }, [asked, isActive, panel])
}
