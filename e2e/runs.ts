import { expect, type Page } from '@playwright/test'
import { button, choice, type } from './editor'
import { tab } from './panels'

/** The text of a table's rows. A field gives its value, and a list its choice. */
export function readRows(page: Page, table: string): Promise<string[][]> {
  return page.getByRole('table', { name: table, exact: true }).evaluate(({ tBodies }) => {
    const textOf = (cell) =>
      cell.querySelector('input')?.value ??
      cell.querySelector('select')?.selectedOptions[0].text ??
      cell.textContent
    return [...tBodies[0].rows].map((row) => [...row.cells].map(textOf).filter(Boolean))
  })
}

export const list = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true })

/** Chooses from a list of quantities, by searching it. */
export async function pick(page: Page, label: string, option: string) {
  const chooser = page.locator('.search-select').filter({ has: page.getByText(label, { exact: true }) })
  await chooser.getByRole('button').click()
  await page.getByRole('textbox', { name: 'Search' }).fill(option)
  await page.getByRole('option', { name: option, exact: true }).click()
  await expect(page.getByRole('listbox')).toHaveCount(0)
}

export async function keepRun(page: Page, name: string) {
  await button(page, 'Keep run').click()
  await expect(page.getByText(`Kept as “${name}”.`)).toBeVisible()
}

/** In a gas, it lasts long enough to be interrupted. */
export async function beginLongSweep(page: Page) {
  await tab(page, 'Runs').click()
  await choice(page, 'Sweeps').click()
  await pick(page, 'Vary', 'Restitution')
  await pick(page, 'Result', 'KE at the end')
  await type(page, { From: '0.9', Values: '10000' })
  await button(page, 'Run sweep').click()
}
