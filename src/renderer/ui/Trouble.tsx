import { TriangleAlert } from 'lucide-react'
import './Trouble.css'

/** Why a form cannot do as it was asked. With no reason, it is not there. */
export const Trouble = ({ reasons }: { reasons: readonly string[] }) =>
  reasons.length > 0 && (
    <div className="trouble" role="alert">
      <TriangleAlert aria-hidden />
      <div className="stack">
        {[...new Set(reasons)].map((reason) => (
          <span key={reason}>{reason}</span>
        ))}
      </div>
    </div>
  )
