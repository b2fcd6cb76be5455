/** Run in the page: the controls and words that are partly or wholly out of sight, where no scrolling brings them in. */
export function findCutOff() {
  const AXES = [
    ['overflowX', 'left', 'right'],
    ['overflowY', 'top', 'bottom']
  ]

  function isCut(rect, from: Element, [overflow, low, high]) {
    const sticksOut = (box) => rect[low] < box[low] - 2 || rect[high] > box[high] + 2
    for (let box = from; box; box = box.parentElement) {
      const style = getComputedStyle(box)
      if (style.clipPath !== 'none' || style.textOverflow === 'ellipsis') return false
      // What scrolls can be brought into view, and the box that scrolls is looked at in its turn.
      if (/auto|scroll/.test(style[overflow])) return false
      const clips = style[overflow] !== 'visible' || /strict|paint/.test(style.contain)
      if (clips && sticksOut(box.getBoundingClientRect())) return true
      if (style.position === 'fixed') break
    }
    return sticksOut({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })
  }

  const found = new Set<string>()
  function look(rect, from, name) {
    if (rect.width > 1 && rect.height > 1 && AXES.some((axis) => isCut(rect, from, axis))) found.add(name)
  }
  for (const element of document.body.querySelectorAll<HTMLElement>('*')) {
    const style = getComputedStyle(element)
    if (!element.checkVisibility({ visibilityProperty: true }) || style.clipPath !== 'none') continue
    const name = `${element.className || element.tagName}: ${(element.ariaLabel ?? element.textContent).slice(0, 30)}`
    if (element.matches('button, input, select, textarea, canvas') || /auto|scroll/.test(style.overflow))
      look(element.getBoundingClientRect(), element.parentElement, name)
    for (const text of element.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE) continue
      const range = document.createRange()
      range.selectNode(text)
      look(range.getBoundingClientRect(), element, name)
    }
  }
  return [...found]
}
