import { Fragment } from 'react'
import { describeFit, FIT_HEADINGS } from '../../../experiment/measured/describeFit'
import type { Fit } from '../../../experiment/measured/fit/fitCollision'

export function FitResults({ fit }: { fit: Fit }) {
  const { facts, rows, verdict } = describeFit(fit)
  return (
    <>
      <dl>
        {facts.map(([label, text]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      <p role="status">{verdict}</p>
      <table>
        <caption>At the collision, ± one standard error</caption>
        <thead>
          <tr>
            <td />
            {FIT_HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, unit, cells }) => (
            <tr key={label}>
              <th scope="row">
                {label} <small>{unit}</small>
              </th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
