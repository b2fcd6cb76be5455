import { Slider as AriaSlider, SliderThumb, SliderTrack } from 'react-aria-components'
import { useChoice } from './useChoice'
import './Slider.css'

interface Props {
  label: string
  value: number
  min: number
  max: number
  step: number
  onChange(value: number): void
  onChangeEnd?(): void
}

export function Slider({ label, min, max, value, onChange, ...rest }: Props) {
  const [shown, choose] = useChoice(value, onChange)
  return (
    <AriaSlider
      className="slider"
      aria-label={label}
      minValue={min}
      maxValue={max}
      value={shown}
      onChange={choose}
      {...rest}
    >
      <SliderTrack className="slider-track">
        {({ state }) => (
          <>
            <div className="slider-fill" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            <SliderThumb className="slider-thumb" />
          </>
        )}
      </SliderTrack>
    </AriaSlider>
  )
}
