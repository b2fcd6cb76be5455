import { addBall } from '../../experiment/edits/balls'
import { withinArena } from '../../experiment/edits/bounds'
import { movedBy } from '../../experiment/edits/geometry'
import { addLink, setLinkEnd } from '../../experiment/edits/links'
import type { ObjectRef } from '../../experiment/edits/objects'
import type { Experiment, Link } from '../../experiment/experiment'
import { downOf } from '../../experiment/hanging'
import { lengthOf, placeOfEnd, type End } from '../../experiment/setup/link'
import { scale, type Vector } from '../../physics/vector'
import { sightOf } from '../run/sight'
import type { Feedback, Pointer, Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import { objectAt } from './hit'
import { aimingAt, drawingOut, markAt, newBallRadius, sceneSpan } from './placingTools'
import { describeLength } from './readout'
import { snapEnd } from './snap'
import type { Tool } from './tool'

/** The ball under the pointer, among those that the experiment had at the press. */
function ballUnder(workspace: Workspace, { balls }: Experiment, pointer: Pointer): number | undefined {
  const sight = sightOf(workspace)
  const hit = objectAt({ ...sight, experiment: { ...sight.experiment, balls, links: [] } }, pointer)
  return hit?.list === 'balls' ? hit.index : undefined
}

/** The end that the pointer means, of a link that has its other end at `other`. */
function endAt(
  workspace: Workspace,
  experiment: Experiment,
  other: End,
  pointer: Pointer
): Feedback & { end: End } {
  const index = ballUnder(workspace, experiment, pointer)
  const { balls, arena } = experiment
  if (index !== undefined) return { end: balls[index].id, hovered: { list: 'balls', index } }
  const { point, guides } = snapEnd(workspace, experiment, placeOfEnd(balls, other), pointer)
  return { end: withinArena(arena, point), guides }
}

/** Between two fixed points a link would do nothing, so the second gets a new ball. */
function linked(workspace: Workspace, before: Experiment, kind: Link['kind'], from: End, to: End) {
  if (from === to) return
  if (typeof from === 'string' || typeof to === 'string') return addLink(before, kind, from, to)
  const withBall = addBall(before, to, newBallRadius(workspace))
  return withBall && addLink(withBall, kind, from, withBall.balls.at(-1)!.id)
}

function describeLink(workspace: Workspace, index: number): string {
  const { balls, links } = workspace.document.experiment
  return `${links[index].kind} ${describeLength(workspace, lengthOf(balls, links[index]))}`
}

/** A drag draws it from end to end. A click hangs a ball from above, or hangs a new ball from a point. */
export const linkTool = (kind: Link['kind']): Tool => ({
  hover(workspace, pointer) {
    const { experiment } = workspace.document
    const index = ballUnder(workspace, experiment, pointer)
    if (index === undefined) return markAt(workspace, pointer)
    return { ...aimingAt(`From ${experiment.balls[index].name}`, pointer), hovered: { list: 'balls', index } }
  },

  press(workspace, at) {
    const before = workspace.document.experiment
    const ball = ballUnder(workspace, before, at)
    const from = ball === undefined ? markAt(workspace, at).mark : before.balls[ball].id
    function hung() {
      const length = Number((sceneSpan(workspace) / 2).toPrecision(1))
      const way: Vector = before.physics.track ? [1, 0] : downOf(before)
      const to = movedBy(placeOfEnd(before.balls, from), scale(way, ball === undefined ? length : -length))
      return linked(workspace, before, kind, from, withinArena(before.arena, to))
    }
    const { show, release } = drawingOut(workspace, at, 'links', hung, kind)
    return {
      drag(pointer) {
        const { end, ...feedback } = endAt(workspace, before, from, pointer)
        if (!show(linked(workspace, before, kind, from, end))) return { cursor: 'crosshair' }
        return { ...aimingAt(describeLink(workspace, before.links.length), pointer), ...feedback }
      },
      release
    }
  }
})

/** Takes one end of a link to another point, or to another ball. */
export function relinking(workspace: Workspace, { index }: ObjectRef, key: 'from' | 'to'): Press {
  const before = workspace.document.experiment
  const link = before.links[index]
  return {
    gesture: `move ${link.kind} end`,
    drag(pointer) {
      const { end, ...feedback } = endAt(workspace, before, link[key === 'to' ? 'from' : 'to'], pointer)
      workspace.document.updateGesture((experiment) => setLinkEnd(experiment, index, key, end))
      return { ...aimingAt(describeLink(workspace, index), pointer), ...feedback }
    }
  }
}
