import { indentWithTab } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { linter, lintGutter, type Diagnostic } from '@codemirror/lint'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { minimalSetup } from 'codemirror'
import type { Problem } from '../../../experiment/code/problem'

interface Hooks {
  /** For each change that the user makes. */
  onChange(code: string): void
  onCheck(): void
  /** Asked once the typing has paused. */
  findProblem(): Promise<Problem | undefined>
}

export interface Editor {
  /** Follows a change that was made elsewhere, as by Undo. */
  show(code: string): void
  destroy(): void
}

export function startEditor(parent: HTMLElement, code: string, hooks: Hooks): Editor {
  let isFollowing = false
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run: () => (hooks.onCheck(), true) }, indentWithTab]),
      minimalSetup,
      lineNumbers(),
      EditorView.lineWrapping,
      bracketMatching(),
      indentOnInput(),
      javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      linter(async (view) => diagnostics(view, await hooks.findProblem())),
      lintGutter(),
      EditorView.contentAttributes.of({
        'aria-label': 'Your code',
        'aria-description': 'Tab indents. Escape leaves the editor.'
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isFollowing) hooks.onChange(state.doc.toString())
      })
    ]
  })
  return {
    show(code) {
      const { doc } = view.state
      if (view.state.toText(code).eq(doc)) return
      isFollowing = true
      view.dispatch({ changes: { from: 0, to: doc.length, insert: code } })
      isFollowing = false
    },
    destroy: () => view.destroy()
  }
}

function diagnostics({ state: { doc } }: EditorView, problem: Problem | undefined): Diagnostic[] {
  if (!problem?.line) return []
  const { from, to, text } = doc.line(Math.min(problem.line, doc.lines))
  return [{ from: from + Math.max(0, text.search(/\S/)), to, severity: 'error', message: problem.message }]
}
