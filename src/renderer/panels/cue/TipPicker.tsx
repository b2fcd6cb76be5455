import type { PointerEvent } from 'react'
import { MISCUE, type Tip } from '../../../experiment/pool/cue'
import { magnitude, scale } from '../../../physics/vector'

interface Props {
  tip: Tip
  onChange(tip: Tip): void
  onChangeEnd(): void
}

const within = (tip: Tip, reach: number) => scale(tip, Math.min(1, reach / magnitude(tip)))

/** To a hundredth of the radius, and never so far out that it miscues. */
function tipUnder({ currentTarget, clientX, clientY }: PointerEvent): Tip {
  const { left, top, width, height } = currentTarget.getBoundingClientRect()
  const pointed: Tip = [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height]
  const [side, up] = within(pointed, MISCUE).map((part) => Math.trunc(100 * part + Math.sign(part) * 1e-6))
  return [side / 100 + 0, up / 100 + 0]
}

/** The ball as the player sees it. The fields beside it do the same from the keyboard. */
export function TipPicker({ tip, onChange, onChangeEnd }: Props) {
  const [side, height] = within(tip, 0.85)
  return (
    <svg
      className="cue-ball"
      viewBox="-1 -1 2 2"
      role="img"
      aria-label="Where the tip meets the ball"
      onPointerDown={(event) => {
        if (event.button !== 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        onChange(tipUnder(event))
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) onChange(tipUnder(event))
      }}
      onLostPointerCapture={onChangeEnd}
    >
      <circle className="cue-face" r={0.99} />
      <circle className="cue-limit" r={MISCUE} />
      <path d={`M${-MISCUE} 0H${MISCUE}M0 ${-MISCUE}V${MISCUE}`} />
      <circle className="cue-tip" cx={side} cy={-height} r={0.13} />
    </svg>
  )
}
