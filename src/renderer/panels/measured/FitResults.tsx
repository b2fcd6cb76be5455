import { describeFit, FIT_HEADINGS } from '../../../experiment/measured/describeFit'
import type { Fit } from '../../../experiment/measured/fit/fitCollision'
import { Facts, FigureTable } from '../../ui/Figures'

export function FitResults({ fit }: { fit: Fit }) {
  const { facts, rows, verdict } = describeFit(fit)
  return (
    <>
      <Facts facts={facts} />
      <p role="status">{verdict}</p>
      <FigureTable
        caption={`At the ${fit.restitution ? 'collision' : 'burst'}, ± one standard error`}
        headings={FIT_HEADINGS}
        rows={rows.map(({ label, unit, cells }) => ({
          cells,
          label: (
            <>
              {label} <small>{unit}</small>
            </>
          )
        }))}
      />
    </>
  )
}
