import { useCallback, useSyncExternalStore } from 'react'

function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query)
      media.addEventListener('change', listener)
      return () => media.removeEventListener('change', listener)
    },
    [query]
  )
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches)
}

/** Whether the device is mainly worked by fingers, so that `touch.css` applies. */
export const useFingers = () => useMedia('(pointer: coarse)')

/** Whether the side panel goes under the canvas: on a tablet held upright, and wherever both do not fit abreast. */
export const useUpright = () => useMedia('(pointer: coarse) and (orientation: portrait), (width < 700px)')
