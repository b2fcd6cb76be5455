import { useEffect, useState } from 'react'
import { copyFor } from '../../../experiment/assignment/copies'
import { faultOf, flawsIn } from '../../../experiment/assignment/flaws'
import { SceneCanvas } from '../../canvas/SceneCanvas'
import { TransportBar } from '../../panels/transport/TransportBar'
import { DraftField } from '../../ui/DraftField'
import { Tabs } from '../../ui/Tabs'
import { Trouble } from '../../ui/Trouble'
import { useWorkspace, WorkspaceContext } from '../../ui/useWorkspace'
import { Workspace } from '../../workspace/workspace'
import { useAssigned } from '../jobs'
import { StudentPanel } from '../student/StudentPanel'
import { tabsBeside } from '../tabs'

/** A student's copy in a workspace of its own, so that the teacher's document and its undo stay as they are. */
export function Preview() {
  const { app } = useWorkspace()
  const experiment = useAssigned()
  const [student, setStudent] = useState('Student 1')
  const [shown, show] = useState<Workspace | readonly string[]>([])
  useEffect(() => {
    const faults = [...flawsIn(experiment), faultOf(() => copyFor(experiment, student)) ?? []].flat()
    if (faults.length > 0) return show(faults)
    const preview = new Workspace(app, { experiment: copyFor(experiment, student) }, -1)
    show(preview)
    return () => preview.dispose()
  }, [app, experiment, student])
  return (
    <div className="stack assignment-desk assignment-preview">
      <div className="row">
        <DraftField
          label="As the student"
          text={student}
          onCommit={(name) => (name.trim() ? setStudent(name.trim()) : 'Type a name.')}
        />
        <p className="hint">Type any name to see that student’s numbers. Nothing here is kept.</p>
      </div>
      {shown instanceof Workspace ? (
        <WorkspaceContext value={shown}>
          <StudentsWindow key={shown.document.experiment.handIn!.student} />
        </WorkspaceContext>
      ) : (
        <Trouble reasons={shown} />
      )}
    </div>
  )
}

const Questions = () => <StudentPanel isPreview />

function StudentsWindow() {
  const { results } = useWorkspace()
  const [tab, setTab] = useState('assignment')
  useEffect(
    () => results.subscribe((now, before) => now.collision && !before.collision && setTab('explain')),
    [results]
  )
  const tabs = [{ id: 'assignment', label: 'Assignment', Content: Questions }, ...tabsBeside(useAssigned())]
  return (
    <div className="assignment-window">
      <div className="stage">
        <div className="stage-scene">
          <SceneCanvas />
        </div>
        <TransportBar />
      </div>
      <Tabs label="The student’s panel" tabs={tabs} selected={tab} onSelect={setTab} />
    </div>
  )
}
