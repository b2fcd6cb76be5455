import { use, useMemo, useRef, useState, type ReactNode } from 'react'
import type { GraphChoices } from '../../experiment/analysis/analysis'
import { plotChoices, withPlotChoices } from '../../experiment/analysis/edits'
import { joinRemarks } from '../../experiment/wording'
import { InForm } from '../ui/Form'
import { useRoom } from '../ui/useRoom'
import { useDigits, useExperiment, useWorkspace } from '../ui/useWorkspace'
import { AnalyseButton } from './analysis/AnalyseButton'
import { analysed, inSentences } from './analysis/analysed'
import { FitCaption } from './analysis/FitCaption'
import { useHover } from './analysis/Hover'
import { RangeReading, type Marked } from './analysis/RangeReading'
import { dataCurves, readSpot } from './analysis/readings'
import type { Drawing } from './drawing'
import { PlotCanvas } from './PlotCanvas'
import type { Plot } from './plotsOnShow'
import { usePlotPointer, type PlotActions } from './usePlotPointer'
import './analysis/readings.css'
import './LinePlot.css'

interface Props extends Plot, PlotActions {
  /** A table's graph has its own. Those of any other plot are kept in the document under its label. */
  choices?: GraphChoices
  onChoose?(change: GraphChoices): string | undefined
  /** Laid over the area between the axes, along a linear x. */
  children?: ReactNode
}

/** The bottom panel's height, in pixels, for a plot with a caption, and with residuals too. */
const ROOM = { caption: 340, residuals: 420 }

/** A plot that can be pointed at, read over a range and fitted. In a dialog it can only be pointed at. */
export function LinePlot({
  label,
  drawing: plain,
  remark,
  scope,
  xSize,
  onPick,
  onZoom,
  children,
  ...own
}: Props) {
  const { document } = useWorkspace()
  const digits = useDigits()
  const isFixed = use(InForm)
  const kept = useExperiment((experiment) => plotChoices(experiment, label))
  const choices = isFixed ? undefined : (own.choices ?? kept)
  const choose =
    own.onChoose ??
    ((change: GraphChoices) => document.commit('change plot', (e) => withPlotChoices(e, label, change)))
  const plot = useMemo(() => ({ label, drawing: plain, scope, xSize }), [label, plain, scope, xSize])
  const result = useMemo(() => analysed(plot, choices, digits), [plot, choices, digits])
  const { drawing, fit, curve, notes } = result
  const residuals = choices?.residuals ? fit?.residuals : undefined
  const hasCaption = Boolean(fit || curve || notes.length > 0)
  useRoom(residuals ? ROOM.residuals : hasCaption ? ROOM.caption : 0)

  const [lastMarked, mark] = useState<Marked>()
  const hasData = !isFixed && dataCurves(plain).some(({ points: { times } }) => times.at(-1)! > times[0])
  const marked = hasData && lastMarked?.plot === label ? lastMarked : undefined
  const area = useRef<HTMLDivElement>(null)
  const zoom = drawing.logX ? undefined : onZoom
  const pointer = usePlotPointer(drawing, () => area.current!.getBoundingClientRect(), {
    onPick,
    onZoom: zoom,
    onRange: (range, start) =>
      mark(range && { ...range, plot: label, line: readSpot(drawing, start).nearest?.label })
  })
  const { events, hover } = useHover(label, drawing, area)
  const said = joinRemarks(remark, inSentences(result))

  return (
    <div className="plot" data-picks={onPick ? true : undefined} {...events}>
      <PlotCanvas
        plot={{ label, drawing, remark: said || undefined }}
        area={area}
        events={pointer}
        onZoom={zoom}
      >
        {!drawing.logX && children}
        {hover}
        {marked && <RangeReading {...{ plot, drawing, marked, mark, choices, choose }} />}
      </PlotCanvas>
      {/* What was chosen can be taken off again, though the points have nothing left to fit. */}
      {(hasData || hasCaption || choices?.logX || choices?.logY) && (
        <AnalyseButton {...{ plot, marked, mark, choose }} choices={choices ?? {}} />
      )}
      {residuals && <Residuals label={`Residuals of ${label}`} drawing={residuals} />}
      {hasCaption && <FitCaption {...result} />}
    </div>
  )
}

function Residuals({ label, drawing }: { label: string; drawing: Drawing }) {
  const area = useRef<HTMLDivElement>(null)
  const { events, hover } = useHover(label, drawing, area)
  return (
    <div className="plot-residuals" {...events}>
      <h4>Residuals{drawing.y.unit.trim() && ` (${drawing.y.unit.trim()})`}</h4>
      <PlotCanvas plot={{ label, drawing }} area={area} events={{}}>
        {hover}
      </PlotCanvas>
    </div>
  )
}
