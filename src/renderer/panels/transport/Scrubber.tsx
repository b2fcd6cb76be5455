import { useMemo, useState } from 'react'
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components'
import { useStore } from 'zustand'
import { concealmentStore } from '../../run/concealment'
import { seek } from '../../run/playback'
import { runStore } from '../../run/runState'
import { useTimeSpan } from '../results/useTimeSpan'

/** The slider's value is a share of the time shown, in this many steps, so that it works alike at any scale. */
const STEPS = 1000
const AS_PERCENT = { style: 'percent', maximumFractionDigits: 1 } as const

/** More marks than this merge into a band, which is drawn lighter. */
const MANY_MARKS = 60

export function Scrubber() {
  const span = useTimeSpan()
  const shareOf = (time: number) => Math.round((time / span) * STEPS) / STEPS
  const playhead = useStore(runStore, ({ time }) => shareOf(time))
  const recorded = useStore(runStore, ({ end }) => shareOf(end))
  const { concealed } = useStore(concealmentStore)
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
        seek(share * span)
      }}
      onChangeEnd={() => setHeld(undefined)}
    >
      <SliderTrack className="scrubber-track">
        <div className="scrubber-recorded" style={{ width: `${100 * recorded}%` }} />
        {!concealed && <Marks span={span} />}
        <SliderThumb className="scrubber-thumb" />
      </SliderTrack>
    </Slider>
  )
}

function Marks({ span }: { span: number }) {
  const marks = useStore(runStore, (state) => state.marks)
  const path = useMemo(() => marks.map((time) => `M${(time / span).toFixed(4)} 0v1`).join(''), [marks, span])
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
