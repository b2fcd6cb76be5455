import { ChartSpline } from 'lucide-react'
import { DialogTrigger } from 'react-aria-components'
import type { GraphChoices } from '../../../experiment/analysis/analysis'
import { FIT_KINDS, MODELS } from '../../../experiment/fit/models'
import { FormulaError } from '../../../experiment/formula/terms'
import { formatExact } from '../../numbers/formatNumber'
import { parseNumber } from '../../numbers/parseNumber'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { DraftField } from '../../ui/DraftField'
import { PopoverDialog } from '../../ui/Popover'
import { Select } from '../../ui/Select'
import { curveOn, rangeOf } from './analysed'
import { plainUnit } from './axisUnits'
import { fitting, type Marking } from './RangeReading'
import { dataCurves } from './readings'

type Props = Marking & { choices: GraphChoices }

const FITS = [
  { value: 'none' as const, label: 'None' },
  ...FIT_KINDS.map((value) => ({ value, label: `${MODELS[value].label}: ${MODELS[value].equation}` }))
]

export const AnalyseButton = (props: Props) => (
  <DialogTrigger>
    <Button
      className="plot-analyse"
      label="Analyse"
      tooltip="Fit a curve, draw a formula, or use logarithmic axes"
      icon={ChartSpline}
      variant="outline"
    />
    <PopoverDialog className="plot-choices" label="Analyse" placement="top end">
      <Choices {...props} />
    </PopoverDialog>
  </DialogTrigger>
)

function Choices({ plot, marked, mark, choices, choose }: Props) {
  const lines = dataCurves(plot.drawing).map(({ label }) => label)
  const { unit, size } = plainUnit(plot.drawing.x)
  const range = choices.fit ? rangeOf(plot, choices) : marked

  function chooseFit(fit: (typeof FITS)[number]['value']): void {
    const line = lines.length > 1 ? (marked?.line ?? choices.line ?? lines[0]) : undefined
    if (fit === 'none') choose({ fit: undefined, line: undefined, range: undefined, residuals: undefined })
    else choose({ ...(marked && fitting(plot, marked)), fit, line })
    mark(undefined)
  }

  /** With a fit, the range is the fit's. Otherwise it is read, as a dragged one is. */
  function typeEnd(end: 'min' | 'max', text: string): string | undefined {
    const parsed = text.trim() ? parseNumber(text, unit) : undefined
    if (parsed && 'error' in parsed) return parsed.error
    // An end that passes the other sends that to the end of the axis.
    const typed = [range ?? plot.drawing.x, plot.drawing.x]
      .map(({ min, max }) => ({
        min,
        max,
        [end]: (parsed?.value ?? NaN) * size,
        plot: plot.label,
        line: choices.line ?? marked?.line
      }))
      .find(({ min, max }) => min < max)
    if (parsed && !typed) return 'That is outside the graph.'
    if (choices.fit) return choose(typed ? fitting(plot, typed) : { range: undefined })
    mark(typed)
  }

  function typeCurve(text: string): string | undefined {
    try {
      if (text.trim()) curveOn(plot, text)
    } catch (error) {
      if (error instanceof FormulaError) return error.message
      throw error
    }
    return choose({ curve: text.trim() })
  }

  return (
    <>
      <Select label="Fit" options={FITS} value={choices.fit ?? 'none'} onChange={chooseFit} />
      {choices.fit && (lines.length > 1 || choices.line !== undefined) && (
        <Select
          label="To the line"
          options={[...new Set([...lines, choices.line ?? lines[0]])].map((label) => ({
            value: label,
            label
          }))}
          value={choices.line ?? lines[0]}
          onChange={(line) => choose({ line })}
        />
      )}
      <div>
        {(['min', 'max'] as const).map((end) => (
          <DraftField
            key={end}
            label={end === 'min' ? 'Range from' : 'Range to'}
            unit={unit || undefined}
            placeholder="All"
            text={range ? formatExact(Number((range[end] / size).toPrecision(10))) : ''}
            onCommit={(text) => typeEnd(end, text)}
          />
        ))}
      </div>
      <DraftField
        label="Your own curve, y ="
        placeholder="A formula in x, such as 2*x^2"
        text={choices.curve ?? ''}
        onCommit={typeCurve}
      />
      <div>
        <Checkbox label="Log x" checked={choices.logX ?? false} onChange={(logX) => choose({ logX })} />
        <Checkbox label="Log y" checked={choices.logY ?? false} onChange={(logY) => choose({ logY })} />
        {choices.fit && (
          <Checkbox
            label="Residuals"
            checked={choices.residuals ?? false}
            onChange={(residuals) => choose({ residuals })}
          />
        )}
      </div>
    </>
  )
}
