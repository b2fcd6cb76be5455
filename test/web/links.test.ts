import { afterEach, expect, test, vi } from 'vitest'
import { followLinks } from '../../src/web/links'

afterEach(() => vi.unstubAllGlobals())

test('a link is opened though the experiment changes before the browser tells of it', async () => {
  const location = new URL('http://school.test/carom/')
  const window = new EventTarget()
  vi.stubGlobal('location', location)
  vi.stubGlobal('history', { replaceState: (_state, _title, address) => (location.href = address) })
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window))
  const tab = Object.assign(new EventTarget(), { openEnclosed: vi.fn(async () => {}) })
  await followLinks(tab)

  // The same link twice, as when the user kept their work the first time.
  for (const times of [1, 2]) {
    location.hash = '#e1.abc.end'
    tab.dispatchEvent(new Event('change'))
    window.dispatchEvent(new Event('hashchange'))
    expect(tab.openEnclosed).toHaveBeenCalledTimes(times)
    await expect.poll(() => location.hash).toBe('')
  }
})
