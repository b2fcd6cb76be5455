import type { Context } from '../../objects/shapes'

/** In pixels. A smaller disc is one dot. */
const LEAST_ROUND = 0.8
/** A dot's alpha follows its area, so that a dense patch looks denser, but never falls below this. */
const FAINTEST_DOT = 100

/** A rectangle of device pixels that small discs are written into, with no call to the canvas for each. */
export class PixelSheet {
  private image: ImageData | undefined
  private pixels = new Int32Array(0)
  private left = 0
  private top = 0
  private width = 0
  private height = 0

  /** A #rrggbb colour as a pixel without its alpha: the bytes are R, G, B, A, and the lowest comes first. */
  static ink(color: string): number {
    const rgb = parseInt(color.slice(1), 16)
    return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16)
  }

  /** Clears the sheet and lays it over a part of the canvas. */
  begin(left: number, top: number, right: number, bottom: number): void {
    this.left = Math.floor(left)
    this.top = Math.floor(top)
    this.width = Math.max(Math.ceil(right) - this.left, 1)
    this.height = Math.max(Math.ceil(bottom) - this.top, 1)
    if (this.image?.width === this.width && this.image.height === this.height) this.pixels.fill(0)
    else {
      this.image = new ImageData(this.width, this.height)
      this.pixels = new Int32Array(this.image.data.buffer)
    }
  }

  disc(canvasX: number, canvasY: number, radius: number, ink: number): void {
    if (radius < LEAST_ROUND) this.dot(canvasX - this.left, canvasY - this.top, radius, ink)
    else this.round(canvasX - this.left, canvasY - this.top, radius, ink)
  }

  private dot(x: number, y: number, radius: number, ink: number): void {
    const { pixels, width, height } = this
    if (x < 0 || y < 0 || x >= width || y >= height) return
    const at = (y | 0) * width + (x | 0)
    const alpha = (pixels[at] >>> 24) + Math.max((255 * Math.PI * radius * radius) | 0, FAINTEST_DOT)
    pixels[at] = ink | (Math.min(alpha, 255) << 24)
  }

  private round(x: number, y: number, radius: number, ink: number): void {
    const { pixels, width, height } = this
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) return
    const firstColumn = Math.max(x - radius, 0) | 0
    const lastColumn = Math.min(x + radius, width - 1) | 0
    const lastRow = Math.min(y + radius, height - 1) | 0
    // A pixel at distance d is covered by about r + ½ − d. Near the rim that is ((r + ½)² − d²) / 2r.
    const outer = (radius + 0.5) * (radius + 0.5)
    const slope = 255 / (2 * radius)
    for (let row = Math.max(y - radius, 0) | 0; row <= lastRow; row++) {
      const dy = row + 0.5 - y
      const rest = outer - dy * dy
      for (let column = firstColumn, at = row * width + column; column <= lastColumn; column++, at++) {
        const dx = column + 0.5 - x
        const alpha = Math.min(((rest - dx * dx) * slope) | 0, 255)
        if (alpha > pixels[at] >>> 24) pixels[at] = ink | (alpha << 24)
      }
    }
  }

  putOn(context: Context): void {
    if (this.image) context.putImageData(this.image, this.left, this.top)
  }
}
