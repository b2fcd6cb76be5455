import { Trouble } from '../ui/Trouble'

/** Stands in for what a worker has yet to give. Closing whatever holds it cancels the work. */
export function Working({ label, share, failure }: { label: string; share?: number; failure?: string }) {
  if (failure) return <Trouble reasons={[failure]} />
  return (
    <div className="stack hint">
      {label}…
      <progress aria-label={label} value={share} />
    </div>
  )
}
