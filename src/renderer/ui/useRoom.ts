import { useEffect, useId } from 'react'
import { useWorkspace } from './useWorkspace'

/** Asks for the bottom panel to be so many pixels tall, for as long as the component is on show. */
export function useRoom(height: number): void {
  const { room } = useWorkspace().app.layout
  const id = useId()
  useEffect(() => {
    if (height === 0) return
    room.set({ asks: { ...room.state.asks, [id]: height } })
    return () => {
      const { [id]: own, ...asks } = room.state.asks
      room.set({ asks })
    }
  }, [room, id, height])
}
