import { useState } from 'react'
import { useStore } from 'zustand'
import { hasResults } from '../../commands/export'
import { isConcealed } from '../../run/concealment'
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

function describeContents(): string {
  if (isConcealed()) return 'The title, notes and set-up alone, since results are hidden.'
  if (hasResults()) return 'The title and notes, the set-up, plots, collisions, runs and sweeps.'
  return 'The title and notes, the set-up, runs and sweeps. This set-up cannot be played, so it has no plots.'
}

export function ReportForm() {
  const [span, setSpan] = useSpan()
  const [withResults] = useState(hasResults)
  const [contents] = useState(describeContents)
  const { author, paper } = useStore(preferenceStore)
  return (
    <>
      <p>{contents}</p>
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
