import { useState, type CSSProperties } from 'react'
import { focusScene } from '../../commands/focus'
import { Button } from '../../ui/Button'
import { Form } from '../../ui/Form'
import { QuantityField } from '../../ui/QuantityField'
import { useDigits, usePlayback, useResults, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'

/** The playhead's time. Pressing it opens a field for any other. */
export function Clock() {
  const { run } = useWorkspace()
  const [typing, setTyping] = useState(false)
  const digits = useDigits()
  return (
    <div className="clock errors-float" style={{ '--digits': digits.count } as CSSProperties}>
      {typing ? (
        <TimeField onDone={() => setTyping(false)} />
      ) : (
        <Button
          label="Go to a time"
          tooltip="Go to a time"
          className="clock-button"
          onPress={() => {
            run.pause()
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
  const digits = useDigits()
  const { speed, suitedSpeed, seeking } = usePlayback()
  const text = useResults(({ time }) => digits.time(time, suitedSpeed, speed))
  return (
    <span role="timer" aria-label="Time" aria-busy={seeking}>
      {text}
    </span>
  )
}

const focusInput = (box: HTMLElement | null) => box?.querySelector('input')?.focus()

function TimeField({ onDone }: { onDone(): void }) {
  const workspace = useWorkspace()
  const time = useResults((state) => state.time)
  return (
    <Form
      ref={focusInput}
      onBlur={({ currentTarget, relatedTarget }) =>
        workspace.entries.refused || currentTarget.contains(relatedTarget) || onDone()
      }
      onKeyDownCapture={({ key, target }) =>
        key === 'Enter' && target instanceof HTMLInputElement && leave(workspace)
      }
    >
      <QuantityField
        label="Go to a time"
        hideLabel
        unit="s"
        min={0}
        value={time}
        onCommit={workspace.run.seek}
      />
    </Form>
  )
}

function leave({ entries }: Workspace): void {
  entries.finish()
  if (!entries.refused) focusScene()
}
