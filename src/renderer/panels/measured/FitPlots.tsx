import { useCallback, useMemo, useState } from 'react'
import type { Stretches } from '../../../experiment/measured/motion'
import { withUnitInBrackets } from '../../../experiment/wording'
import { LinePlot } from '../../charts/LinePlot'
import type { Range } from '../../numbers/axes'
import { Button } from '../../ui/Button'
import { Dot } from '../../ui/Dot'
import { fitDrawings, rangeRound, wholeRange } from './fitDrawings'
import { StretchBands } from './StretchBands'
import type { useAnswers } from './useAnswers'

type Props = ReturnType<typeof useAnswers> & { unit: string }

/** Where none were found, these are there to be dragged. */
function spareStretches({ min, max }: Range): Stretches {
  const at = (share: number) => min + share * (max - min)
  return { before: [at(0.15), at(0.4)], after: [at(0.6), at(0.85)] }
}

export function FitPlots({ motion, colliding, stretches, setStretches, outcome: { passages }, unit }: Props) {
  const [range, setRange] = useState(() => rangeRound(motion, stretches))
  const { min, max } = wholeRange(motion)
  const zoom = useCallback(
    (asked: Range) => {
      const width = Math.min(asked.max - asked.min, max - min)
      const from = Math.max(min, Math.min(asked.min, max - width))
      setRange({ min: from, max: from + width })
    },
    [min, max]
  )
  const { keys, positions, residuals } = useMemo(
    () => fitDrawings({ motion, colliding, stretches, passages, range, unit }),
    [motion, colliding, stretches, passages, range, unit]
  )
  return (
    <div className="fit-plots">
      <header className="row">
        <h3>{withUnitInBrackets({ label: 'Position', unit: positions.y.unit.trim() })}</h3>
        {keys.map(({ name, color }) => (
          <span key={name}>
            <Dot color={color} />
            {name}
          </span>
        ))}
        {motion.bodies[0].axes.length > 1 && <span>● x&ensp;○ y</span>}
        {range.max - range.min < 0.999 * (max - min) && (
          <Button label="Whole record" onPress={() => zoom({ min, max })} />
        )}
      </header>
      <LinePlot label="Measured position against time" drawing={positions} onZoom={zoom}>
        <StretchBands
          times={motion.times}
          range={range}
          stretches={stretches ?? spareStretches(range)}
          onChange={setStretches}
        />
      </LinePlot>
      <header className="row">
        <h3>{withUnitInBrackets({ label: 'Residual', unit: residuals.y.unit.trim() })}</h3>
      </header>
      <LinePlot label="Residual of the fit against time" drawing={residuals} />
    </div>
  )
}
