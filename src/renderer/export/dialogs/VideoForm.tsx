import { useState } from 'react'
import { formatShort } from '../../numbers/formatNumber'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'
import { useWorkspace } from '../../ui/useWorkspace'
import { exportVideo, frameCount } from '../video'
import { Footer } from './Footer'
import { FromField, UntilField, useSpan } from './SpanFields'

const SIZES = [
  { value: '720', label: '1280 × 720' },
  { value: '1080', label: '1920 × 1080' }
]
const RATES = ['30', '60'].map((value) => ({ value, label: value }))

const LONGEST_SECONDS = 3600

export function VideoForm() {
  const workspace = useWorkspace()
  const [span, setSpan] = useSpan()
  const [speed, setSpeed] = useState(workspace.playback.state.speed)
  const [height, setHeight] = useState('1080')
  const [rate, setRate] = useState('30')
  const choice = { ...span, speed, height: Number(height), framesPerSecond: Number(rate) }
  const seconds = frameCount(choice) / choice.framesPerSecond
  const refuses = seconds > LONGEST_SECONDS
  return (
    <>
      <p>The scene as the canvas now frames it, with what the Show menu has switched on.</p>
      <div className="export-fields">
        <FromField span={span} onChange={setSpan} />
        <UntilField span={span} onChange={setSpan} />
        <QuantityField label="Speed" unit="×" value={speed} positive onCommit={setSpeed} />
        <Select label="Size" options={SIZES} value={height} onChange={setHeight} />
        <Select label="Frames a second" options={RATES} value={rate} onChange={setRate} />
      </div>
      <Footer
        summary={
          refuses ? 'That is over an hour of video. Raise the speed.' : `${formatShort(seconds)} s of video`
        }
        refuses={refuses}
        run={() => exportVideo(workspace, choice)}
      />
    </>
  )
}
