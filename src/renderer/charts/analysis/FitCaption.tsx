import { LegendKey } from '../LegendKey'
import type { Analysed } from './analysed'

/** Under a plot: its fit's parameters, the user's curve, and what could not be done. */
export const FitCaption = ({ fit, curve, notes }: Analysed) => (
  <div className="plot-caption" role="group" aria-label="Fit" tabIndex={0}>
    {fit && (
      <p>
        <LegendKey color={fit.look.color} stroke={fit.look.stroke} label={fit.terms[0]} />
        {fit.terms.slice(1).map((term) => (
          <b key={term}>{term}</b>
        ))}
        <span>
          {fit.look.label}: {fit.quality}
        </span>
      </p>
    )}
    {curve && (
      <p>
        <LegendKey color={curve.color} stroke={curve.stroke} label={curve.label} />
      </p>
    )}
    {notes.map((note) => (
      <p key={note}>{note}</p>
    ))}
  </div>
)
