import { useLayoutEffect, useRef, useState } from 'react'
import { useFingers } from '../../ui/useMedia'

/** In pixels. */
const ROW_HEIGHT = { mouse: 23, finger: 32 }

const SPARE_ROWS = 4

/** Which rows of a long table are in view of a box that scrolls, so that only those need be in the page. */
export function useRowWindow(count: number) {
  const rowHeight = ROW_HEIGHT[useFingers() ? 'finger' : 'mouse']
  const box = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const [height, setHeight] = useState(0)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setHeight(contentRect.height))
    observer.observe(box.current!)
    return () => observer.disconnect()
  }, [])

  const span = Math.ceil(height / rowHeight) + 2 * SPARE_ROWS
  const first = Math.max(0, Math.min(top - SPARE_ROWS, count - span))
  const onScroll = () => setTop(Math.floor(box.current!.scrollTop / rowHeight))

  /** How many rows show between the heads and the totals. */
  const rowsInView = () => {
    const { tHead, tFoot } = box.current!.querySelector('table')!
    return (box.current!.clientHeight - tHead!.offsetHeight - tFoot!.offsetHeight) / rowHeight
  }

  function scrollToRow(row: number) {
    const { scrollTop } = box.current!
    box.current!.scrollTop = Math.min(
      Math.max(scrollTop, (row + 1 - rowsInView()) * rowHeight),
      row * rowHeight
    )
    onScroll()
  }

  return { box, rowHeight, first, end: Math.min(count, first + span), onScroll, rowsInView, scrollToRow }
}
