import { ProgressBar } from 'react-aria-components'

/** Stands in for what a worker has yet to give. Closing whatever holds it cancels the work. */
export function Working({ label, share, failure }: { label: string; share?: number; failure?: string }) {
  if (failure) return <Faults faults={[failure]} />
  return (
    <ProgressBar className="assignment-working" aria-label={label} value={share ?? 0} maxValue={1}>
      {label}…
      <div style={{ width: `${100 * (share ?? 0)}%` }} />
    </ProgressBar>
  )
}

export const Faults = ({ faults }: { faults: readonly string[] }) =>
  faults.length > 0 && (
    <div className="assignment-faults" role="alert">
      {[...new Set(faults)].map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </div>
  )
