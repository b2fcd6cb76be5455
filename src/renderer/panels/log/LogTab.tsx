import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Funnel } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { LogPage, PageRequest } from '../../../experiment/recording/log/logPage'
import { counted, formatCount } from '../../../experiment/wording'
import { referenceName } from '../../run/reference'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { useReference, useResults, useRunExperiment, useWorkspace, useWriteTime } from '../../ui/useWorkspace'
import { BallChooser } from '../results/BallChooser'
import { Concealed } from '../results/Concealed'
import { logRows } from './logRows'
import { LogTable } from './LogTable'
import './LogTab.css'

const TURNS = [
  { to: 'first', label: 'First page', icon: ChevronFirst, isBack: true },
  { to: 'earlier', label: 'Earlier', icon: ChevronLeft, isBack: true },
  { to: 'later', label: 'Later', icon: ChevronRight, isBack: false },
  { to: 'latest', label: 'Latest page', icon: ChevronLast, isBack: false }
] as const

/** Every collision of the run so far, a page at a time. */
export const LogTab = () => (
  <Concealed>
    <Log />
  </Concealed>
)

function Log() {
  const experiment = useRunExperiment()
  const { balls } = experiment
  const [name, setName] = useState<string>()
  const index = name === undefined ? -1 : balls.findIndex((ball) => ball.name === name)
  const ball = index < 0 ? undefined : index
  const { page, count, live, turn } = usePage(ball)
  const onFirst = !page || page.skipped === 0
  const onLast = !page || live
  return (
    <div className="results-tab log-tab">
      {page && page.total > 0 ? (
        <LogTable page={page} live={live} />
      ) : (
        <p className="results-empty">
          {(page || count === 0) &&
            `No collisions${ball === undefined ? '' : ` of ${name}`} so far. Play, or go to the next collision.`}
        </p>
      )}
      <footer>
        <BallChooser
          chosen={ball === undefined ? [] : [ball]}
          onChange={(chosen, on) => setName(on ? balls[chosen].name : undefined)}
        >
          <Button
            label={ball === undefined ? 'All balls' : `Only ${name}`}
            icon={Funnel}
            tooltip="Filter by ball"
          />
        </BallChooser>
        <CopyTableButton rows={() => logRows(page!, experiment)} iconOnly isDisabled={!page?.total} />
        <Extent page={page} />
        {TURNS.map(({ to, isBack, ...button }) => (
          <Button
            key={to}
            {...button}
            iconOnly
            isDisabled={isBack ? onFirst : onLast}
            onPress={() => turn(to)}
          />
        ))}
      </footer>
    </div>
  )
}

/** The page on show. While that is the last, it is `live`: it keeps up with the run. */
function usePage(ball: number | undefined) {
  const workspace = useWorkspace()
  const runId = useResults((state) => state.id)
  const count = useResults((state) => state.collisionCount)
  const reference = useReference()
  const page = useResults(({ page }) =>
    page?.ball === ball && page?.reference === reference ? page : undefined
  )
  const live = !page || page.skipped + page.entries.length === page.total
  const behind = live && page?.logged !== count

  useEffect(() => {
    // Keeping up must not cancel a page that the user has asked for.
    if (behind && !(page && workspace.results.state.paging))
      workspace.run.turnLogPage({ ball, turn: 'latest' })
  }, [behind, ball, page, runId, reference, workspace])

  return { page, count, live, turn: (turn: PageRequest['turn']) => workspace.run.turnLogPage({ ball, turn }) }
}

/** Says which part of the log this is. */
function Extent({ page }: { page: LogPage | undefined }) {
  const writeTime = useWriteTime()
  const experiment = useRunExperiment()
  const replaying = useResults(({ paging, collisionCount }) => paging && collisionCount > 0)
  if (!page || page.total === 0) return <p>{replaying && 'Replaying the run to find them…'}</p>
  const { skipped, entries, total, end, reference } = page
  const part =
    entries.length < total ? `${formatCount(skipped + 1)}–${formatCount(skipped + entries.length)} of ` : ''
  return (
    <p aria-busy={replaying}>
      {part}
      {counted(total, 'collision')} up to {writeTime(end)}
      {reference !== 'lab' && ` · ${referenceName(reference, experiment)}`}
    </p>
  )
}
