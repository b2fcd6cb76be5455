import { Check, X } from 'lucide-react'
import { SLIPS } from '../../experiment/assignment/judge'
import type { Mark } from '../../experiment/assignment/marking'
import { useUnits } from '../ui/useWorkspace'
import { writtenAnswer, type Asked } from './words'

interface Props {
  asked: Asked
  mark: Mark
  /** A student gets advice on a slip, and a teacher its name. */
  tells: 'advice' | 'name'
}

export function Attempts({ asked, mark, tells }: Props) {
  const units = useUnits()
  return (
    <ol
      className="assignment-attempts"
      aria-label="Attempts"
      aria-live={tells === 'advice' ? 'polite' : undefined}
    >
      {mark.attempts.map(({ answer, verdict }, index) => (
        <li key={index} data-right={verdict?.isRight}>
          {verdict && (verdict.isRight ? <Check aria-hidden /> : <X aria-hidden />)}
          <div>
            <span>{writtenAnswer(units, asked, answer)}</span>{' '}
            {verdict && (
              <em>{verdict.isRight ? 'Right.' : verdict.slip ? SLIPS[verdict.slip][tells] : 'Not right.'}</em>
            )}
          </div>
        </li>
      ))}
    </ol>
  )
}
