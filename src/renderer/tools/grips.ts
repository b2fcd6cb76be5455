// What each handle of an object does, for the pointer and for the arrow keys alike.

import { setVelocity } from '../../experiment/edits/balls'
import { moveEnd, resize } from '../../experiment/edits/fixed'
import { movedBy, tidySum, type Circle, type Segment } from '../../experiment/edits/geometry'
import { setLinkEnd } from '../../experiment/edits/links'
import { objectIn, type ObjectRef } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { endsOf, KINDS } from '../../experiment/setup/kinds'
import { placeOfEnd, type End } from '../../experiment/setup/link'
import { add, scale, type Vector } from '../../physics/vector'
import { describeDrive, driveHandle, reachOf } from '../objects/drive'
import { labSight } from '../run/sight'
import type { Grip, Pointer, Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { aiming, resizing, stretching } from './drags'
import { driving, withDrive } from './gasTools'
import { relinking } from './linkTools'
import { describeRadius, describeSpan, describeVelocity } from './readout'

interface Handling {
  /** Names the undo step of a key. */
  readonly step: string
  /** Where it stands in the set-up, and its value in words. */
  read(experiment: Experiment): [Vector, string]
  /** What the pointer is told over it, if not its value. */
  readonly hint?: string
  drag(from: Pointer): Press
  /** Undefined where it cannot go. */
  nudged(experiment: Experiment, by: Vector): Experiment | undefined
}

const velocity = (workspace: Workspace, { index }: ObjectRef): Handling => ({
  step: 'change velocity',
  read({ balls: { [index]: ball } }) {
    const tip = add(ball.position, scale(ball.velocity, workspace.view.state.arrowTime))
    return [tip, describeVelocity(workspace, ball.velocity)]
  },
  drag: () => aiming(workspace, index),
  nudged: (experiment, by) => setVelocity(experiment, index, movedBy(experiment.balls[index].velocity, by))
})

const radius = (workspace: Workspace, object: ObjectRef): Handling => ({
  step: 'resize',
  read(experiment) {
    const { position, radius } = objectIn<Circle>(experiment, object)
    return [add(position, [0, -radius]), describeRadius(workspace, radius)]
  },
  hint: 'Drag to resize',
  drag: (from) => resizing(workspace, object, from),
  nudged(experiment, [x, y]) {
    const radius = tidySum(objectIn<Circle>(experiment, object).radius, x + y)
    return radius > 0 ? resize(experiment, object, radius) : undefined
  }
})

const drive = (workspace: Workspace, { index }: ObjectRef): Handling => ({
  step: 'change motion',
  read: ({ walls }) => [
    driveHandle(labSight(workspace), walls[index]),
    describeDrive(workspace.app.digits, walls[index])
  ],
  drag: () => driving(workspace, index),
  nudged: (experiment, by) =>
    withDrive(
      workspace,
      experiment,
      index,
      movedBy(reachOf(labSight(workspace), experiment.walls[index]), by)
    )
})

type Ends = Record<'from' | 'to', End>

/** An end that is always a fixed point, as a wall's is. */
const fixedEnd = (workspace: Workspace, object: ObjectRef, key: keyof Ends): Handling => ({
  step: `move ${KINDS[object.list].noun} end`,
  read(experiment) {
    const [from, to] = endsOf(object.list, objectIn(experiment, object)).map((end) =>
      placeOfEnd(experiment.balls, end)
    )
    return [{ from, to }[key], describeSpan(workspace.app.digits, { from, to })]
  },
  drag: () => stretching(workspace, object, key),
  nudged: (experiment, by) =>
    moveEnd(experiment, object, key, movedBy(objectIn<Segment>(experiment, object)[key], by))
})

/** An end that can be on a ball, as a link's can. There the keys leave it to the Set-up panel. */
const tiedEnd = (workspace: Workspace, object: ObjectRef, key: keyof Ends): Handling => ({
  ...fixedEnd(workspace, object, key),
  hint: 'Drag to another point, or to a ball',
  drag: () => relinking(workspace, object, key),
  nudged(experiment, by) {
    const end = objectIn<Ends>(experiment, object)[key]
    return typeof end === 'string' ? undefined : setLinkEnd(experiment, object.index, key, movedBy(end, by))
  }
})

export function handlingOf(
  workspace: Workspace,
  object: ObjectRef,
  grip: Exclude<Grip, 'position'>
): Handling {
  if (grip !== 'from' && grip !== 'to') return { velocity, radius, drive }[grip](workspace, object)
  return (KINDS[object.list].fields[grip].type === 'end' ? tiedEnd : fixedEnd)(workspace, object, grip)
}
