// Reads graphs from their pixels: a chart can hold points that it does not draw.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { PNG } from 'pngjs'

const ACCENT = [0x4f, 0x46, 0xe5]

/** The centres of a PNG's dots in the accent colour, from left to right. A line is too thin to count. */
export function dotsIn(png, density = 1) {
  const { width, height, data } = PNG.sync.read(png)
  const isInk = (x, y) => ACCENT.every((part, i) => Math.abs(data[4 * (y * width + x) + i] - part) < 24)
  const reach = Math.round(1.4 * density)
  const corners = [-reach, reach].flatMap((dx) => [-reach, reach].map((dy) => [dx, dy]))
  const dots = []
  for (let x = reach; x < width - reach; x++) {
    for (let y = reach; y < height - reach; y++) {
      if (!isInk(x, y) || !corners.every(([dx, dy]) => isInk(x + dx, y + dy))) continue
      if (!dots.some((dot) => Math.hypot(dot.x - x, dot.y - y) < 8 * density)) dots.push({ x, y })
    }
  }
  return dots
}

/** The PNG of each picture in a PDF, in order. */
export function picturesIn(file) {
  execFileSync('pdfimages', ['-png', file, file])
  const names = readdirSync(dirname(file)).filter((name) => name.startsWith(`${basename(file)}-`))
  return names.sort().map((name) => readFileSync(join(dirname(file), name)))
}
