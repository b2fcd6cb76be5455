import { Check, CircleCheck, CircleX, Eye, X } from 'lucide-react'
import type { Finding, Report } from '../../../experiment/code/check/report'
import { CASE_HEADINGS, caseRows, describeCase, describePass } from '../../../experiment/code/check/words'
import { describeProblem } from '../../../experiment/code/problem'
import { openCase } from '../../../experiment/edits/openCase'
import { Button } from '../../ui/Button'
import { FigureTable } from '../../ui/Figures'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import { useChecking } from './useChecking'

export function CheckReport() {
  const { isUnderWay, last } = useStore(useChecking())
  const code = useExperiment(({ stepped }) => stepped.code)
  if (isUnderWay) return <p>Checking…</p>
  if (!last)
    return <p>Play runs the scene with your code. Check tries it on many pairs, and says what is wrong.</p>
  const { checked } = last
  return (
    <div role="status">
      {last.code !== code && <p>The code has changed since this check.</p>}
      {'problem' in checked ? (
        <Verdict title="It cannot be run" text={describeProblem(checked.problem)} />
      ) : (
        <>
          {checked.report.passed && <Verdict passed title="Passed" text={describePass(checked.report)} />}
          {checked.report.findings.map((finding) => (
            <FindingCard key={finding.cause} finding={finding} />
          ))}
          <Checks checks={checked.report.checks} />
        </>
      )}
    </div>
  )
}

function Verdict({ passed = false, title, text }: { passed?: boolean; title: string; text: string }) {
  return (
    <>
      <h3 data-passed={passed}>
        {passed ? <CircleCheck aria-hidden /> : <CircleX aria-hidden />}
        {title}
      </h3>
      <p>{text}</p>
    </>
  )
}

function FindingCard({ finding }: { finding: Finding }) {
  const { edits, run, app } = useWorkspace()
  function open() {
    edits.ask('open a case', (experiment) => openCase(experiment, finding))
    run.stepCollision(1)
    app.layout.setDock('side', { open: true, tab: 'explain' })
  }
  const rows = caseRows(finding).map(([label, before, right, actual]) => ({
    label,
    cells: [
      before,
      right,
      actual === right || label.includes('.x') ? actual : <span data-differs>{actual}</span>
    ]
  }))
  return (
    <article aria-label={finding.title}>
      <Verdict title={finding.title} text={finding.explanation} />
      <p>
        <b>To mend it:</b> {finding.remedy}
      </p>
      <div className="code-case">
        <p>{describeCase(finding)}</p>
        <Button label="Open this case" icon={Eye} variant="outline" onPress={open} />
        <FigureTable label="The simplest case" headings={CASE_HEADINGS.slice(1)} rows={rows} />
      </div>
    </article>
  )
}

function Checks({ checks }: Pick<Report, 'checks'>) {
  return (
    <ul className="code-checks" aria-label="What was tried">
      {checks.map(({ name, passed }) => (
        <li key={name} data-passed={passed}>
          {passed ? <Check role="img" aria-label="Passed:" /> : <X role="img" aria-label="Failed:" />}
          {name}
        </li>
      ))}
    </ul>
  )
}
