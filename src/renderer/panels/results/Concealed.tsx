import { Eye, EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { useResults, useWorkspace } from '../../ui/useWorkspace'
import './results.css'

/** Its children tell how the run turns out. While results are hidden they are not in the page at all. */
export function Concealed({ children }: { children: ReactNode }) {
  const { concealment } = useWorkspace()
  const concealed = useResults((results) => results.concealed)
  if (!concealed) return children
  return (
    <div className="results-empty">
      <EyeOff aria-hidden />
      <p>Results are hidden. Predict what will happen, then reveal them.</p>
      <Button label="Reveal" icon={Eye} variant="outline" onPress={concealment.reveal} />
    </div>
  )
}
