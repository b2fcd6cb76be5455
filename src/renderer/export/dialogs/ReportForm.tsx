import { useState } from 'react'
import { useStore } from 'zustand'
import { hasResults } from '../../commands/export'
import { prefer, preferenceStore, type Paper } from '../../state/preferences'
import { DraftField } from '../../ui/DraftField'
import { Select } from '../../ui/Select'
import { exportReport } from '../report/exportReport'
import { Footer } from './Footer'
import { UntilField, useSpan } from './SpanFields'

const PAPERS: { value: Paper; label: string }[] = [
  { value: 'A4', label: 'A4' },
  { value: 'letter', label: 'US Letter' }
]

export function ReportForm() {
  const [span, setSpan] = useSpan()
  const [withResults] = useState(hasResults)
  const { author, paper } = useStore(preferenceStore)
  return (
    <>
      <p>
        {withResults
          ? 'The title and notes, the set-up, plots, collisions, kept runs and sweeps.'
          : 'The title, notes and set-up alone, since results are hidden or the set-up cannot run.'}
      </p>
      <div className="export-fields">
        <DraftField
          label="Your name"
          placeholder="Optional"
          text={author}
          onCommit={(author) => prefer({ author })}
        />
        {withResults && <UntilField span={span} onChange={setSpan} />}
        <Select label="Paper" options={PAPERS} value={paper} onChange={(paper) => prefer({ paper })} />
      </div>
      <Footer run={() => exportReport({ author, paper, until: withResults ? span.until : undefined })} />
    </>
  )
}
