import Papa from 'papaparse'
import type { Outcome } from '../../../experiment/edits/outcome'
import type { Experiment } from '../../../experiment/experiment'
import { tabbedLines } from '../../../experiment/tables/csv'
import { counted } from '../../../experiment/wording'
import { pasteCommand } from '../../commands/clipboard'
import type { Command } from '../../commands/command'
import type { Workspace } from '../../workspace/workspace'
import type { BallSheet } from './ballSheet'
import { columnsOf } from './columns'
import { fillCells, type Block } from './fillCells'

/** What keys do to the selected cells, in place of what they do to the selected balls. */
export function cellCommands(
  workspace: Workspace,
  block: Block,
  sheetNow: () => BallSheet,
  isEditable: boolean
): Command[] {
  const { decimalComma } = workspace.app.preferences.state
  const enabled = () => isEditable
  const clear = () => workspace.edits.ask('clear cells', (e) => fillCells(e, block, () => ''))

  function copy() {
    const text = tabbedLines(sheetNow().cells(block), decimalComma).slice(0, -1)
    return workspace.turns.hold(workspace.app.host.copyText(text), () => {})
  }

  const paste = () =>
    workspace.turns.hold(workspace.app.host.readClipboard(), (text) => {
      const cells = readCells(text)
      if (!cells) return pasteCommand.run(workspace)
      workspace.edits.ask('paste', (e) => pasteCells(e, block, cells, decimalComma))
    })

  function fillDown() {
    // With one row selected, it is filled from the row above.
    const from = block.top === block.bottom ? Math.max(block.top - 1, 0) : block.top
    const [values] = sheetNow().cells({ ...block, top: from, bottom: from })
    workspace.edits.ask('fill down', (e) =>
      fillCells(e, block, (_, column) => String(values[column - block.left] ?? ''))
    )
  }

  return [
    { id: 'copyCells', label: 'Copy', keys: ['CmdOrCtrl+C'], run: copy },
    {
      id: 'cutCells',
      label: 'Cut',
      keys: ['CmdOrCtrl+X'],
      enabled,
      run: () => Promise.all([copy(), clear()])
    },
    { id: 'pasteCells', label: 'Paste', keys: ['CmdOrCtrl+V'], enabled, run: paste },
    { id: 'fillDown', label: 'Fill down', keys: ['CmdOrCtrl+D'], enabled, run: fillDown },
    { id: 'clearCells', label: 'Clear', keys: ['Delete'], enabled, run: clear }
  ]
}

/** None if the text is whole balls: an experiment's own, or a table under headings. */
export function readCells(text: string): string[][] | undefined {
  if (text.trim() === '' || text.trimStart().startsWith('{')) return
  const rows = Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data
  const headings = rows[0].flatMap((cell) => cell.split(/[,;]/))
  const hasNumber = headings.some((cell) => /^\s*[-−+.]*\d/.test(cell))
  return rows.length > 1 && headings.length > 1 && !hasNumber ? undefined : rows
}

/** The cells go in from the block's corner. One row or one column is repeated to fill the block. */
export function pasteCells(
  experiment: Experiment,
  block: Block,
  cells: string[][],
  decimalComma = false
): Outcome {
  const { top, left } = block
  const columns = columnsOf(experiment)
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0)
  const bottom = cells.length > 1 ? top + cells.length - 1 : block.bottom
  const right = width > 1 ? left + width - 1 : block.right
  const tooMany = (count: number, room: number, what: string) => ({
    refusal: `That is ${counted(count, what)}, and from here the table has ${counted(room, what)}.`
  })
  if (bottom >= experiment.balls.length) return tooMany(cells.length, experiment.balls.length - top, 'row')
  if (right >= columns.length) return tooMany(width, columns.length - left, 'column')
  return fillCells(experiment, { top, left, bottom, right }, (row, column) => {
    const text = cells[(row - top) % cells.length][(column - left) % width] ?? ''
    // A copied name is marked as text where it could be taken for a formula.
    if (columns[column].key === 'name') return text.replace(/^'(?=[=+\-@])/, '')
    return decimalComma ? text.replace(',', '.') : text
  })
}
