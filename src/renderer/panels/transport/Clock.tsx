import { useState, type CSSProperties } from 'react'
import { useStore } from 'zustand'
import { focusScene } from '../../commands/focus'
import { pause, seek } from '../../run/playback'
import { playbackStore, runStore } from '../../run/runState'
import { finishTyping, refusedEntry } from '../../state/editing/entries'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { QuantityField } from '../../ui/QuantityField'
import { formatTime } from '../results/formatTime'
import { useDigits } from '../results/useDigits'

/** The playhead's time. Pressing it opens a field for any other. */
export function Clock() {
  const [typing, setTyping] = useState(false)
  const digits = useDigits()
  return (
    <div className="clock" style={{ '--digits': digits } as CSSProperties}>
      {typing ? (
        <TimeField onDone={() => setTyping(false)} />
      ) : (
        <Button
          label="Go to a time"
          tooltip="Go to a time"
          className="clock-button"
          onPress={() => {
            pause()
            setTyping(true)
          }}
        />
      )}
      {!typing && <Reading />}
    </div>
  )
}

/** Apart from the button, which is too costly to render for every frame. */
function Reading() {
  const { speed, suitedSpeed, seeking } = useStore(playbackStore)
  const text = useStore(runStore, ({ time }) => formatTime(time, suitedSpeed, speed))
  return (
    <span role="timer" aria-label="Time" aria-busy={seeking}>
      {text}
    </span>
  )
}

const focusInput = (box: HTMLElement | null) => box?.querySelector('input')?.focus()

function TimeField({ onDone }: { onDone(): void }) {
  const time = useStore(runStore, (state) => state.time)
  return (
    <Form
      ref={focusInput}
      onBlur={({ currentTarget, relatedTarget }) =>
        refusedEntry() || currentTarget.contains(relatedTarget) || onDone()
      }
      onKeyDownCapture={({ key, target }) => key === 'Enter' && target instanceof HTMLInputElement && leave()}
    >
      <QuantityField label="Go to a time" hideLabel unit="s" min={0} value={time} onCommit={seek} />
    </Form>
  )
}

function leave(): void {
  finishTyping()
  if (!refusedEntry()) focusScene()
}
