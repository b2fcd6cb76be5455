import { expect, it } from 'vitest'
import { setSituation } from '../../../src/experiment/edits/situation'
import { starter } from '../../../src/experiment/starter'
import { openWorkspace } from '../workspaces'

it('gives the arrows their length back when a pool table is undone', () => {
  const { document, view } = openWorkspace(starter)
  const { arrowTime } = view.state
  document.edit('Pool', (experiment) => setSituation(experiment, 'pool').experiment)
  expect(view.state.arrowTime).toBeLessThan(arrowTime / 3)
  document.undo()
  expect(view.state.arrowTime).toBe(arrowTime)
})
