import { partWay, pixelsBetween, type ScreenPoint } from '../../state/view/camera'

export interface Size {
  readonly width: number
  readonly height: number
}

interface Patch extends ScreenPoint {
  readonly halfWidth: number
  readonly halfHeight: number
}

/** Keeps track of what is written on the canvas, so that each label finds a place of its own. */
export class LabelSpace {
  private readonly taken: Patch[] = []

  constructor(private readonly size: Size) {}

  reserve({ x, y }: ScreenPoint, width: number, height = width): void {
    this.taken.push({ x, y, halfWidth: width / 2, halfHeight: height / 2 })
  }

  reserveLine(from: ScreenPoint, to: ScreenPoint, width = 3): void {
    const steps = Math.min(Math.ceil(pixelsBetween(from, to) / 8), 60)
    for (let i = 1; i <= steps; i++) this.reserve(partWay(from, to, i / steps), width)
  }

  /** Takes the first of the centres at which a label is clear of all else, and which `suits`. With none, it is left out. */
  place(
    centres: readonly ScreenPoint[],
    { width, height }: Size,
    suits: (centre: ScreenPoint) => boolean
  ): ScreenPoint | undefined {
    const [halfWidth, halfHeight] = [width / 2, height / 2]
    const centre = centres.find(
      ({ x, y }) =>
        x >= halfWidth &&
        y >= halfHeight &&
        x <= this.size.width - halfWidth &&
        y <= this.size.height - halfHeight &&
        this.taken.every(
          (other) =>
            Math.abs(other.x - x) >= other.halfWidth + halfWidth ||
            Math.abs(other.y - y) >= other.halfHeight + halfHeight
        ) &&
        suits({ x, y })
    )
    if (centre) this.reserve(centre, width, height)
    return centre
  }

  /** Gives back a place that `place` took. */
  release({ x, y }: ScreenPoint): void {
    this.taken.splice(
      this.taken.findLastIndex((patch) => patch.x === x && patch.y === y),
      1
    )
  }
}

/** Centres for a label that stands just clear of a circle, from the given direction round to its opposite. */
export function around(
  centre: ScreenPoint,
  radius: number,
  { width, height }: Size,
  angle: number
): ScreenPoint[] {
  return [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => {
    const [x, y] = [Math.cos(angle + (eighths * Math.PI) / 4), Math.sin(angle + (eighths * Math.PI) / 4)]
    const reach = radius + (Math.abs(x) * width + Math.abs(y) * height) / 2
    return { x: centre.x + x * reach, y: centre.y + y * reach }
  })
}
