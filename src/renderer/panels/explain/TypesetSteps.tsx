import katex from 'katex'
import 'katex/dist/katex.min.css'
import { useLayoutEffect, useRef } from 'react'
import type { PrintedStep } from './writer/print'

export default function TypesetSteps({ steps }: { steps: readonly PrintedStep[] }) {
  return (
    <ol className="explain-steps">
      {steps.map(({ text, formulas }, index) => (
        <li key={index}>
          {text}
          {formulas.map((formula, line) => (
            <Formula key={line} tex={formula} />
          ))}
        </li>
      ))}
    </ol>
  )
}

/** Typeset for the eye, with MathML beside it for screen readers. A long one breaks after an equals sign. */
function Formula({ tex }: { tex: string }) {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => katex.render(tex, box.current!), [tex])
  return <div className="formula" ref={box} />
}
