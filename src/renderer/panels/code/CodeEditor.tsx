import { useEffect, useRef, useState } from 'react'
import { describeProblem, type Problem } from '../../../experiment/code/problem'
import { setStepping } from '../../../experiment/edits/settings'
import { MAX_CODE_LENGTH } from '../../../experiment/limits'
import { formatCount } from '../../../experiment/wording'
import { tryCode } from '../../lab/checking'
import { partOf } from '../../state/store'
import { useWorkspace } from '../../ui/useWorkspace'
import { startEditor } from './editor'
import { useChecking } from './useChecking'

const TOO_LONG = `This is longer than the limit of ${formatCount(MAX_CODE_LENGTH)} characters, and is not kept until it is shorter.`

/** Each keystroke is in the document at once, so that closing the window cannot lose it. */
export default function CodeEditor() {
  const { document } = useWorkspace()
  const checking = useChecking()
  const box = useRef<HTMLDivElement>(null)
  const [problem, setProblem] = useState<Problem>()
  const [isTooLong, setTooLong] = useState(false)

  useEffect(() => {
    const codeNow = () => document.experiment.stepped.code ?? ''
    let trying = new AbortController()
    const editor = startEditor(box.current!, codeNow(), {
      onChange(code) {
        setTooLong(code.length > MAX_CODE_LENGTH)
        if (code.length <= MAX_CODE_LENGTH)
          document.edit('change code', (e) => setStepping(e, { code }), { series: 'code' })
      },
      onCheck: checking.check,
      async findProblem() {
        trying.abort()
        trying = new AbortController()
        const checked = await tryCode(document.experiment.stepped, trying.signal)
        const found = checked && 'problem' in checked ? checked.problem : undefined
        if (checked) setProblem(found)
        return found
      }
    })
    const stop = partOf(document, ({ experiment }) => experiment.stepped.code).subscribe(() => {
      editor.show(codeNow())
      setTooLong(false)
      setProblem(undefined)
    })
    return () => {
      stop()
      trying.abort()
      editor.destroy()
    }
  }, [document, checking])

  return (
    <>
      <div className="code-editor" ref={box} />
      <p className="code-problem" role="status">
        {isTooLong ? TOO_LONG : problem && describeProblem(problem)}
      </p>
    </>
  )
}
