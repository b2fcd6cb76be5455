import { useEffect, useState } from 'react'

/** In milliseconds. */
const PATIENCE = 700

/** Whether work has been under way for long enough to say so. */
export function useLasting(isUnderWay: boolean): boolean {
  const [lasts, setLasts] = useState(false)
  useEffect(() => {
    if (!isUnderWay) return
    const timer = setTimeout(() => setLasts(true), PATIENCE)
    return () => {
      clearTimeout(timer)
      setLasts(false)
    }
  }, [isUnderWay])
  return lasts && isUnderWay
}
