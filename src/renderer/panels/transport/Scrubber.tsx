import { useMemo, useState } from 'react'
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components'
import { useResults, useWorkspace } from '../../ui/useWorkspace'
import { useTimeSpan } from '../results/useTimeSpan'
import '../../ui/Slider.css'

/** The slider's value is a share of the time shown, in this many steps, so that it works alike at any scale. */
const STEPS = 1000
const AS_PERCENT = { style: 'percent', maximumFractionDigits: 1 } as const

/** More marks than this merge into a band, which is drawn lighter. */
const MANY_MARKS = 60

export function Scrubber() {
  const { run } = useWorkspace()
  const span = useTimeSpan()
  const shareOf = (time: number) => Math.round((time / span) * STEPS) / STEPS
  const playhead = useResults(({ time }) => shareOf(time))
  const recorded = useResults(({ end }) => shareOf(end))

  // The thumb stays under the pointer while the run catches up with it.
  const [held, setHeld] = useState<number>()
  return (
    <Slider
      className="scrubber"
      aria-label="Timeline"
      maxValue={1}
      step={1 / STEPS}
      formatOptions={AS_PERCENT}
      value={held ?? playhead}
      onChange={(share) => {
        setHeld(share)
        run.seek(share * span)
      }}
      onChangeEnd={() => setHeld(undefined)}
    >
      <SliderTrack className="slider-track">
        <div className="slider-fill" style={{ width: `${100 * recorded}%` }} />
        <Marks span={span} />
        <SliderThumb className="slider-thumb" />
      </SliderTrack>
    </Slider>
  )
}

function Marks({ span }: { span: number }) {
  const marks = useResults((state) => state.marks)
  const path = useMemo(() => marks.map((time) => `M${(time / span).toFixed(4)} 0v1`).join(''), [marks, span])
  if (marks.length === 0) return null
  return (
    <svg
      className="scrubber-marks"
      data-many={marks.length > MANY_MARKS || undefined}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={path} />
    </svg>
  )
}
