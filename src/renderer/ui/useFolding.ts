import { useLayoutEffect, useRef } from 'react'

/**
 * Fits a bar's contents to its width. The steps are added to its `data-folded` one by one, for its style
 * sheet to act on, until nothing overflows.
 */
export function useFolding<Bar extends HTMLElement>(steps: readonly string[]) {
  const ref = useRef<Bar>(null)
  useLayoutEffect(() => {
    const bar = ref.current!
    function fit() {
      for (let count = 0; count <= steps.length; count++) {
        bar.dataset.folded = steps.slice(0, count).join(' ')
        if (bar.scrollWidth <= bar.clientWidth) return
      }
    }
    const [resizes, changes] = [new ResizeObserver(fit), new MutationObserver(fit)]
    resizes.observe(bar)
    changes.observe(bar, { childList: true, characterData: true, subtree: true })
    document.fonts.addEventListener('loadingdone', fit)
    return () => {
      resizes.disconnect()
      changes.disconnect()
      document.fonts.removeEventListener('loadingdone', fit)
    }
  }, [steps])
  return ref
}
