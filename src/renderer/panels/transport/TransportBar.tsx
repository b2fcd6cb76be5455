import {
  ChevronLeft,
  ChevronRight,
  EyeOff,
  Ghost,
  Pause,
  Play,
  RotateCcw,
  SkipBack,
  SkipForward,
  CirclePause
} from 'lucide-react'
import { isSealed } from '../../../experiment/assignment/assignment'
import {
  compareCommand,
  hideResultsCommand,
  nextCollisionCommand,
  pauseOnCollisionCommand,
  playCommand,
  previousCollisionCommand,
  resetCommand,
  stepBackCommand,
  stepForwardCommand
} from '../../commands/run'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment, usePlayback } from '../../ui/useWorkspace'
import { KeepRunButton } from './KeepRunButton'
import { Clock } from './Clock'
import { Scrubber } from './Scrubber'
import { SpeedMenu } from './SpeedMenu'
import './TransportBar.css'

export function TransportBar() {
  const moving = usePlayback(({ playing, seeking }) => playing || seeking)
  const obstacle = usePlayback((state) => state.obstacle)
  const sealed = useExperiment(isSealed)
  const stepped = useExperiment(({ physics }) => physics.solver === 'stepped')
  return (
    <div className="transport-room">
      <div className="transport" role="group" aria-label="Playback">
        <CommandButton command={resetCommand} icon={RotateCcw} iconOnly />
        <CommandButton command={previousCollisionCommand} icon={SkipBack} iconOnly />
        <CommandButton command={stepBackCommand} icon={ChevronLeft} iconOnly />
        <CommandButton
          command={playCommand}
          icon={moving ? Pause : Play}
          variant="primary"
          className="play"
        />
        <CommandButton command={stepForwardCommand} icon={ChevronRight} iconOnly />
        <CommandButton command={nextCollisionCommand} icon={SkipForward} iconOnly />
        {obstacle ? (
          <p data-waits={sealed} className="one-line transport-obstacle" role="status" title={obstacle}>
            {obstacle}
          </p>
        ) : (
          <>
            <Scrubber />
            <Clock />
          </>
        )}
        <SpeedMenu />
        <CommandButton
          command={pauseOnCollisionCommand}
          icon={CirclePause}
          iconOnly
          className="pause-on-collision"
        />
        {stepped && <CommandButton command={compareCommand} icon={Ghost} className="folds" />}
        <CommandButton command={hideResultsCommand} icon={EyeOff} className="folds" />
        <KeepRunButton />
      </div>
    </div>
  )
}
