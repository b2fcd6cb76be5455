import { vi } from 'vitest'
import { App } from '../../src/renderer/workspace/app'

// Workers that never answer, and a display that never draws. A test that needs either stubs its own.
vi.stubGlobal('requestAnimationFrame', () => {})
vi.stubGlobal(
  'Worker',
  class extends EventTarget {
    constructor(
      _script,
      public options
    ) {
      super()
    }
    terminate() {}
  }
)

/** The one that was opened last. */
export let workspace

/** Opens an experiment in a window of its own. */
export function openWorkspace(experiment, host = {}) {
  workspace?.dispose()
  return (workspace = new App(host).open({ experiment }))
}
