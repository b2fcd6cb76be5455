import { SkipForward } from 'lucide-react'
import { nextCollisionCommand } from '../../commands/run'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment, useResults, useStore, useWorkspace } from '../../ui/useWorkspace'
import { Section } from '../../ui/Section'
import { CollisionSection } from './CollisionSection'
import { ForcesSection } from './ForcesSection'
import { PairSection } from './PairSection'
import './ExplainTab.css'

export function ExplainTab() {
  const workspace = useWorkspace()
  const collision = useResults((state) => state.collision)
  const selected = useStore(workspace.selection, (selection) => selection.balls)
  const ballCount = useExperiment(({ balls }) => balls.length)
  const hasLinks = useExperiment(({ links }) => links.length > 0)
  // Two free balls alone need no selecting.
  const [a, b] = selected.size === 2 ? [...selected].sort((a, b) => a - b) : [0, 1]
  const hasPair = selected.size === 2 || (ballCount === 2 && !hasLinks && !collision)
  return (
    <div className="side-tab explain-tab">
      {selected.size === 1 && !collision && <ForcesSection ball={[...selected][0]} />}
      {collision ? (
        <CollisionSection collision={collision} />
      ) : (
        <Section title="Go to a collision">
          <p>
            Its numbers and its worked solution appear here.
            {hasLinks
              ? selected.size !== 1 && ' Or select one ball, to see the forces on it.'
              : !hasPair && ' Or select two balls, to see whether they touch and when they will meet.'}
          </p>
          <div className="explain-tools">
            <CommandButton
              command={nextCollisionCommand}
              label="Explain the next one"
              icon={SkipForward}
              variant="outline"
            />
          </div>
        </Section>
      )}
      {hasPair && <PairSection pair={[a, b]} />}
    </div>
  )
}
