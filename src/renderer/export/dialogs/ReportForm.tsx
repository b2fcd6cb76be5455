import { useState } from 'react'
import { hasResults } from '../../commands/export'
import type { Paper } from '../../state/preferences'
import { DraftField } from '../../ui/DraftField'
import { Select } from '../../ui/Select'
import { usePreferences, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import { exportReport } from '../report/exportReport'
import { Footer } from './Footer'
import { UntilField, useSpan } from './SpanFields'

const PAPERS: { value: Paper; label: string }[] = [
  { value: 'A4', label: 'A4' },
  { value: 'letter', label: 'US Letter' }
]

export function PaperSelect() {
  const { app } = useWorkspace()
  const { paper } = usePreferences()
  return (
    <Select
      label="Paper"
      options={PAPERS}
      value={paper}
      onChange={(paper) => app.preferences.set({ paper })}
    />
  )
}

function describeContents(workspace: Workspace): string {
  if (workspace.concealment.state.concealed)
    return 'The title, notes and set-up alone, since results are hidden.'
  if (hasResults(workspace)) return 'The title and notes, the set-up, plots, collisions, runs and sweeps.'
  return 'The title and notes, the set-up, runs and sweeps. This set-up cannot be played, so it has no plots.'
}

export function ReportForm() {
  const workspace = useWorkspace()
  const [span, setSpan] = useSpan()
  const [withResults] = useState(() => hasResults(workspace))
  const [contents] = useState(() => describeContents(workspace))
  const { author, paper } = usePreferences()
  return (
    <>
      <p>{contents}</p>
      <div className="export-fields">
        <DraftField
          label="Your name"
          placeholder="Optional"
          text={author}
          onCommit={(author) => workspace.app.preferences.set({ author })}
        />
        {withResults && <UntilField span={span} onChange={setSpan} />}
        <PaperSelect />
      </div>
      <Footer
        run={() => exportReport(workspace, { author, paper, until: withResults ? span.until : undefined })}
      />
    </>
  )
}
