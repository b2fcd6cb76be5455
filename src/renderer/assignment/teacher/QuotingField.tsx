import { Braces } from 'lucide-react'
import { useRef } from 'react'
import { useWorkspace } from '../../ui/useWorkspace'
import { WordsField } from '../WordsField'
import { offeredIn } from './editing'
import { Picker } from './Picker'

interface Props {
  label: string
  placeholder?: string
  value: string
  onChange(text: string): void
}

/** Words that can quote each student's own numbers. */
export function QuotingField(props: Props) {
  const { document } = useWorkspace()
  const area = useRef<HTMLTextAreaElement>(null)
  function quote(id: string): void {
    const { selectionStart, selectionEnd, value } = area.current!
    props.onChange(`${value.slice(0, selectionStart)}{${id}}${value.slice(selectionEnd)}`)
    // Once the list has given the focus back to its button.
    requestAnimationFrame(() =>
      setTimeout(() => {
        const after = selectionStart + `{${id}}`.length
        area.current?.focus()
        area.current?.setSelectionRange(after, after)
      })
    )
  }
  const offered = () => offeredIn(document.experiment)
  return (
    <WordsField
      ref={area}
      aside={<Picker label="Quote a number" icon={Braces} offered={offered} onPick={quote} />}
      {...props}
    />
  )
}
