import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { test } from './app'

export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true })

/** Writes a file with these keys, in a 4 m by 2 m arena, and gives its path. */
export function fileWith({ arena = {}, ...keys }) {
  const path = test.info().outputPath('scene.carom')
  writeFileSync(
    path,
    JSON.stringify({ format: 'carom', version: 1, arena: { width: 4, height: 2, ...arena }, ...keys })
  )
  return path
}

/** The Explain panel's table, as `{ A: { 'v (m/s)': [before, after], … }, Total: … }`. */
export function readCollisionTable(page: Page) {
  return page.getByRole('table', { name: 'Before and after' }).evaluate((table) => {
    const line = (row) => [...row.cells].slice(-3).map((cell) => cell.textContent)
    const group = (body) =>
      Object.fromEntries(
        [...body.rows]
          .filter((row) => row.cells.length > 1)
          .map(line)
          .map(([name, ...values]) => [name, values])
      )
    return Object.fromEntries(
      [...table.tBodies].map((body) => [body.querySelector('div').textContent, group(body)])
    )
  })
}

/** The typeset lines of the Explain panel as they are drawn, without spaces. */
export async function readFormulas(page: Page) {
  const formulas = page.locator('.formula .katex-html')
  await formulas.first().waitFor({ state: 'attached' })
  const lines = await formulas.allTextContents()
  return lines.map((line) => line.replace(/[\s\u200b]/g, '')).join('\n')
}

export const readClipboard = (app) => app.electron.evaluate(({ clipboard }) => clipboard.readText())
