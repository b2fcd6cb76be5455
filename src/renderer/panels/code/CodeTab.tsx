import { ListChecks } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { setStepping } from '../../../experiment/edits/settings'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { Segmented } from '../../ui/Segmented'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Concealed } from '../results/Concealed'
import { CheckReport } from './CheckReport'
import { Console } from './Console'
import { useChecking } from './useChecking'
import { useRoom } from '../../ui/useRoom'
import './CodeTab.css'

const CodeEditor = lazy(() => import('./CodeEditor'))

/** In pixels: enough for a finding with its case. */
const HEIGHT = 360

const VIEWS = { findings: 'Findings', console: 'Console' }

export function CodeTab() {
  const { edits } = useWorkspace()
  const checking = useChecking()
  useRoom(HEIGHT)
  const { isUnderWay, last } = useStore(checking)
  const inPixels = useExperiment(({ stepped }) => stepped.codeInPixels === true)
  // Each check brings its findings to the front.
  const [consoleSince, setConsoleSince] = useState<{ last: typeof last }>()
  const view = consoleSince && consoleSince.last === last ? 'console' : 'findings'
  return (
    <div className="results-room">
      <div className="code-tab">
        <div className="code-source">
          <Suspense>
            <CodeEditor />
          </Suspense>
        </div>
        <div className="code-results">
          <header className="row">
            <Button
              label="Check"
              icon={ListChecks}
              variant="primary"
              tooltip="Try the code on many pairs of balls"
              shortcut="CmdOrCtrl+Enter"
              onPress={checking.check}
            />
            <Segmented
              label="Show"
              options={VIEWS}
              value={view}
              onChange={(view) => setConsoleSince(view === 'console' ? { last } : undefined)}
            />
            <Checkbox
              label="Pixels, y down"
              checked={inPixels}
              onChange={(on) =>
                edits.ask('change the code’s units', (e) => setStepping(e, { codeInPixels: on || undefined }))
              }
            />
          </header>
          <section
            aria-label={view === 'console' ? 'Console' : 'Findings'}
            aria-busy={isUnderWay}
            tabIndex={0}
          >
            <Concealed>{view === 'console' ? <Console /> : <CheckReport />}</Concealed>
          </section>
        </div>
      </div>
    </div>
  )
}
