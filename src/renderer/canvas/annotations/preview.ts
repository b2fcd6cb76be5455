import type { Ghost, Preview } from '../../../experiment/recording/paths/preview'
import { distance, unit } from '../../../experiment/edits/geometry'
import { add, scale, subtract } from '../../../physics/vector'
import { partWay, toScreen, type ScreenPoint } from '../../state/view/camera'
import { around, type Size } from './labelSpace'
import { discOf, type Picture } from '../picture'
import { drawDot, paint, traceLine, type Context } from '../../objects/shapes'
import { beside, type Labels, type Annotation } from './labels'

const VERBS = {
  bounce: 'meet',
  stick: 'stick',
  burst: 'burst',
  jam: 'jam',
  overlap: 'overlap',
  jerk: 'pulls taut'
}

/** When the first contact comes, or by how much two balls miss. Their paths and ghosts lie under the balls. */
export const annotatePreview: Annotation = (context, picture, labels) => {
  const { preview, camera } = picture
  if (!preview) return
  const color = picture.ink('text-muted')
  function caption(text: string, ghosts: readonly Ghost[], first?: (size: Size) => ScreenPoint[]): void {
    if (ghosts.length === 0) return
    const discs = ghosts.slice(0, 8).map(({ ball, position }) => discOf(picture, ball, position))
    labels.discs.push(...discs)
    const places = (size: Size) =>
      [8, 24, 44, 70].flatMap((gap) =>
        discs.toReversed().flatMap(({ centre, rim }) => around(centre, rim + gap, size, Math.PI / 2))
      )
    labels.add({
      text,
      color,
      rank: 'result',
      weight: 450,
      height: 12,
      places: (size) => [...(first?.(size) ?? []), ...places(size)]
    })
  }
  const at = (time: number) => `at ${picture.digits.time(time, picture.suitedSpeed)}`

  const { contact, miss } = preview
  if (contact) {
    const verb = contact.ghosts.length > 1 || contact.kind === 'jerk' ? VERBS[contact.kind] : 'hits'
    const cut = contact.cut === undefined ? '' : ` · cut ${picture.digits.degrees(contact.cut)}°`
    caption(`${verb} ${at(contact.time)}${cut}`, contact.ghosts)
    for (const point of contact.points) drawDot(context, toScreen(camera, point), 2, color)
  }
  if (miss) {
    const middle = drawGap(context, picture, labels, miss)
    caption(
      `miss by ${picture.digits.quantity(miss.gap, 'm')} ${at(miss.time)}`,
      miss.ghosts,
      middle && beside(middle, [8, 24])
    )
  }
}

/** Returns its middle. */
function drawGap(
  context: Context,
  picture: Picture,
  labels: Labels,
  { gap, ghosts: [a, b] }: NonNullable<Preview['miss']>
): ScreenPoint | undefined {
  // Across the edge of a periodic arena, the gap does not lie between the two ghosts.
  const { radius } = picture.balls
  if (distance(a.position, b.position) > 1.001 * (gap + radius[a.ball] + radius[b.ball])) return
  const towards = unit(subtract(b.position, a.position))
  const from = add(a.position, scale(towards, radius[a.ball]))
  const [start, end] = [from, add(from, scale(towards, gap))].map((point) => toScreen(picture.camera, point))
  paint(context, { stroke: picture.ink('text-muted'), width: 1.5 }, () => traceLine(context, start, end))
  labels.space.reserveLine(start, end)
  return partWay(start, end)
}
