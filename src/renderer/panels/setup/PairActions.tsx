import { Link, Zap } from 'lucide-react'
import { joinBalls } from '../../../experiment/edits/joined'
import { explodeCommand } from '../../commands/edit'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useWorkspace } from '../../ui/useWorkspace'

/** What can be done with two balls or more. */
export function PairActions({ indices }: { indices: readonly number[] }) {
  const { edits } = useWorkspace()
  return (
    <div className="row">
      <Button
        label="Join"
        tooltip="Start them stuck together"
        icon={Link}
        variant="outline"
        onPress={() => edits.ask('join', (e) => joinBalls(e, indices))}
      />
      {indices.length === 2 && (
        <CommandButton
          command={explodeCommand}
          tooltip="Push the two apart, with an energy and at a time that you choose"
          icon={Zap}
          variant="outline"
        />
      )}
    </div>
  )
}
