import { Play } from 'lucide-react'
import { setResponse } from '../../../experiment/edits/soft'
import { massOf } from '../../../experiment/experiment'
import type { Focus } from '../../../experiment/recording/focus'
import { dot, subtract } from '../../../physics/vector'
import type { Drawing } from '../../charts/drawing'
import { Button } from '../../ui/Button'
import { Facts, type Fact } from '../../ui/Figures'
import { useDigits, useRunExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { areaUnder, type Spike } from './forceCurves'
import './ForceNotes.css'

/** The share of the impulse by which Δp may differ from it before other forces are named. */
const AGREEMENT = 1e-3

/** What the Force plot shows of one soft collision, in numbers. */
export function ContactFigures({ focus }: { focus: Focus }) {
  const { run } = useWorkspace()
  const digits = useDigits()
  const { balls, physics } = useRunExperiment()
  const { time, soft, contacts, balls: colliding } = focus.collision
  const [{ ball, normal, impulse }] = contacts
  const { before, after } = colliding.find(({ index }) => index === ball)!
  const change = massOf(balls[ball], physics) * dot(subtract(before, after), normal)
  const [area, duration] = [areaUnder(focus.force), time - soft!.start]
  const figures: (Fact | false)[] = [
    ['Area', digits.quantity(area, 'N·s'), 'The shaded area is the impulse'],
    [
      'Δp',
      digits.quantity(change, 'kg·m/s', area),
      `The change in ${balls[ball].name}’s momentum, along the push`
    ],
    Math.abs(change - area) > AGREEMENT * area && [
      'Other forces',
      digits.quantity(change - area, 'N·s'),
      'What its weight, links and other contacts gave meanwhile'
    ],
    ['Peak', digits.quantity(soft!.peakForce, 'N'), 'The greatest force'],
    ['Mean', digits.quantity(impulse / duration, 'N'), 'The impulse over the time'],
    ['Lasts', digits.quantity(duration, 's'), 'From first touch to parting']
  ]
  return (
    <>
      <Button
        label="Replay"
        icon={Play}
        tooltip="Play this collision slowly"
        onPress={() => run.playFrom(focus.from)}
      />
      <Facts className="force-figures" facts={figures.filter((figure) => figure !== false)} />
    </>
  )
}

export function SoftOffer() {
  const { edits } = useWorkspace()
  return (
    <Button
      className="force-offer"
      label="Make contact soft"
      tooltip="A rigid hit takes no time, so its force is only a spike. A soft one has a curve."
      onPress={() => edits.ask('switch to soft', (e) => setResponse(e, 'soft'))}
    />
  )
}

/** The shares of the plot's width and height that a mark takes up. */
const MARK = { width: 0.15, height: 0.12 }
const MOST_MARKS = 12

/** The impulses of the tallest spikes, as far as there is room to write them. */
export function SpikeMarks({ spikes, drawing: { x, y } }: { spikes: readonly Spike[]; drawing: Drawing }) {
  const digits = useDigits()
  const { ink } = useStore(useWorkspace().app.theme)
  const marks: (Spike & { left: number; bottom: number })[] = []
  for (const spike of spikes.toSorted((a, b) => Math.abs(b.impulse) - Math.abs(a.impulse))) {
    const left = (spike.time - x.min) / (x.max - x.min)
    const bottom = Math.min(0.94, Math.max(0.06, (spike.height - y.min) / (y.max - y.min)))
    const isClear = marks.every(
      (mark) => Math.abs(mark.left - left) > MARK.width || Math.abs(mark.bottom - bottom) > MARK.height
    )
    if (isClear && marks.push({ ...spike, left, bottom }) === MOST_MARKS) break
  }
  return marks.map(({ left, bottom, impulse, color }, i) => (
    <span
      key={i}
      className="force-mark"
      data-before={left > 1 - MARK.width || undefined}
      style={{ left: `${100 * left}%`, bottom: `${100 * bottom}%`, color: ink(color) }}
    >
      {digits.quantity(impulse, 'N·s')}
    </span>
  ))
}
