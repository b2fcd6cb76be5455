import { BoxTree, capsuleOf, type Capsule } from './boxTree'
import { imageShifts, wrap } from './periodic'
import { STATE_SIZE, type Scene, type Target } from './scene'
import { TOUCH } from './tolerances'

export interface Overlap {
  readonly ball: number
  /** One of the things that it overlaps. A side stands for lying partly or wholly beyond that side. */
  readonly other: Target
}

/** All the things of one kind that a ball could overlap. */
interface Kind {
  readonly kind: Target['kind']
  readonly tree: BoxTree
  readonly radiusOf: (index: number) => number
}

const LEAF_SIZE = 8

/** How deep an overlap may be and still count as touching. Far from the origin, rounding adds to it. */
const slack = (reach: number, x: number, y: number) =>
  TOUCH * reach + 2 * Number.EPSILON * Math.max(Math.abs(x), Math.abs(y))

/** The overlaps that keep a scene from running. The stepped solver starts with any. */
export const forbiddenOverlaps = (scene: Scene): Overlap[] => (scene.stepped ? [] : findOverlaps(scene))

/** Every ball that overlaps something, once each and in order. */
export function findOverlaps(scene: Scene): Overlap[] {
  const { arena, balls, walls, pegs } = scene
  const coordinates = (axis: number, size: number) =>
    balls.radius.map((_, ball) => {
      const value = balls.state[ball * STATE_SIZE + axis]
      return arena.boundary === 'periodic' ? wrap(value, arena.origin[axis], size) : value
    })
  const [x, y] = [coordinates(0, arena.width), coordinates(1, arena.height)]
  const images = imageShifts(arena)

  const discs = treeOf(balls.count, (i) => capsuleOf([x[i], y[i]], [x[i], y[i]], balls.radius[i]))
  const kinds: Kind[] = [
    { kind: 'ball', tree: discs, radiusOf: (i) => balls.radius[i] },
    {
      kind: 'wall',
      tree: treeOf(walls.length, (i) => capsuleOf(walls[i].from, walls[i].to, 0)),
      radiusOf: () => 0
    },
    {
      kind: 'peg',
      tree: treeOf(pegs.length, (i) => capsuleOf(pegs[i].position, pegs[i].position, pegs[i].radius)),
      radiusOf: (i) => pegs[i].radius
    }
  ]

  function overlapped(ball: number): Target | undefined {
    const radius = balls.radius[ball]
    for (const { kind, tree, radiusOf } of kinds) {
      const overlaps = (index: number, distance: number) => {
        const reach = radius + radiusOf(index)
        return distance < reach - slack(reach, x[ball], y[ball]) && (kind !== 'ball' || index !== ball)
      }
      for (const shift of images) {
        const index = tree.find(x[ball] + shift[0], y[ball] + shift[1], radius, overlaps)
        if (index >= 0) return { kind, index }
      }
    }
    return crossedSide(scene, x[ball], y[ball], radius)
  }

  // In the tree's order, so that one search finds in the cache what the last one used.
  const others = new Array<Target | undefined>(balls.count).fill(undefined)
  for (const ball of discs.order) others[ball] = overlapped(ball)
  return others.flatMap((other, ball) => (other ? [{ ball, other }] : []))
}

const treeOf = (count: number, capsuleAt: (index: number) => Capsule) =>
  new BoxTree(count, capsuleAt, LEAF_SIZE)

function crossedSide({ arena }: Scene, x: number, y: number, radius: number): Target | undefined {
  if (arena.boundary !== 'walls') return
  const [left, bottom] = arena.origin
  const distances = [x - left, left + arena.width - x, y - bottom, bottom + arena.height - y]
  const index = distances.findIndex((distance) => distance < radius - slack(radius, x, y))
  return index < 0 ? undefined : { kind: 'side', index }
}
