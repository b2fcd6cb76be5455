import { useRef } from 'react'
import type { Change } from '../state/document'
import { useWorkspace } from './useWorkspace'

/** For a control that is dragged: all its changes up to the release are one undo step. */
export function useSliding() {
  const { document, turns } = useWorkspace()
  const isSliding = useRef(false)
  const slide = (step: string, change: Change) =>
    void turns.inOrder(() => {
      if (!isSliding.current) document.beginGesture(step)
      isSliding.current = true
      document.updateGesture(change)
    }, 'slide')
  const release = () =>
    void turns.inOrder(() => {
      isSliding.current = false
      document.endGesture()
    })
  return { slide, release }
}
