import { Resvg } from '@resvg/resvg-js'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The app's icon, and that of its files. */
export type Icon = 'carom' | 'experiment'

export const iconSvg = (icon: Icon): Buffer => readFileSync(join(import.meta.dirname, `${icon}.svg`))

export const iconPng = (icon: Icon, pixels: number): Buffer =>
  new Resvg(iconSvg(icon), { fitTo: { mode: 'width', value: pixels }, font: { loadSystemFonts: false } })
    .render()
    .asPng()
