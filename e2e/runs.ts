import { expect, type Page } from '@playwright/test'
import { button } from './editor'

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

export async function keepRun(page: Page, name: string) {
  await button(page, 'Keep run').click()
  await expect(page.getByText(`Kept as “${name}”.`)).toBeVisible()
}
