// Drives the exports, and reads them back with programs that share no code with Carom.
import { parse } from 'csv-parse/sync'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { PNG } from 'pngjs'
import { PYTHON } from '../build/readers'
import { starter } from '../src/experiment/starter'
import { expect, test } from './app'

export const [FORMULA, MARKUP] = ['=1+1', '<b>x</b>']

/** The glancing blow, with names that a spreadsheet or a page could take for code. */
export const awkward = {
  ...starter,
  title: 'Blow <i>one</i>',
  balls: starter.balls.map((ball, index) => ({ ...ball, name: [FORMULA, MARKUP][index] }))
}

/** Chooses an export from the File menu, fills in its dialog if `fields` are given, and names the file. */
export async function beginExport(app, kind, file, fields?) {
  await app.answerDialogs(file)
  await app.clickMenu(`export.${kind}`)
  if (fields) await fillAndSave(app, fields)
}

export async function fillAndSave(app, fields) {
  const dialog = app.page.getByRole('dialog')
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label)
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value)
    else await field.fill(String(value))
  }
  await dialog.getByRole('button', { name: 'Save…' }).click()
}

export async function exported(app, kind, name, fields?) {
  const file = test.info().outputPath(name)
  await beginExport(app, kind, file, fields)
  await expect(app.page.getByText(`Exported “${basename(file)}”.`)).toBeVisible({ timeout: 90_000 })
  return file
}

const output = (program, ...args) => execFileSync(program, args, { maxBuffer: 2 ** 28 })

/** A record for each row, by the header's words. Cells that are plainly numbers become numbers. */
export const readCsv = (file, options = {}) =>
  parse(readFileSync(file), { columns: true, cast: true, bom: true, ...options })

/** The text of each page. */
export const readPdf = (file) => output('pdftotext', '-layout', file, '-').toString().split('\f').slice(0, -1)

/** The first picture in a report, which is the scene at the start. */
export function firstPicture(file) {
  output('pdfimages', '-png', '-l', '1', file, file)
  return readPng(readFileSync(`${file}-000.png`))
}

export function readPng(bytes) {
  const { width, height, data } = PNG.sync.read(bytes)
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))]
  /** The box round the pixels near a colour, and their number. */
  function find(rgb, tolerance = 12) {
    const box = { count: 0, left: width, right: 0, top: height, bottom: 0 }
    for (let i = 0; i < width * height; i++) {
      if (rgb.some((part, channel) => Math.abs(data[4 * i + channel] - part) > tolerance)) continue
      const [x, y] = [i % width, Math.floor(i / width)]
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) })
      Object.assign(box, { top: Math.min(box.top, y), bottom: y, count: box.count + 1 })
    }
    return box
  }
  return { width, height, at, find }
}

export function readVideo(file) {
  const probe = output('ffprobe', '-v', 'error', '-count_frames', '-show_streams', '-of', 'json', file)
  const [{ width, height, duration, nb_read_frames }] = JSON.parse(probe.toString()).streams
  const select = (index) => ['-vf', `select=eq(n\\,${index})`, '-frames:v', '1', '-c:v', 'png']
  const frame = (index) =>
    readPng(output('ffmpeg', '-v', 'error', '-i', file, ...select(index), '-f', 'image2pipe', '-'))
  return { width, height, seconds: Number(duration), frames: Number(nb_read_frames), frame }
}

const ASE_SCRIPT = `
import ase.io, json, sys
print(json.dumps([{
  'time': float(frame.info['Time']), 'cell': frame.cell.lengths().tolist(), 'pbc': frame.pbc.tolist(),
  'names': frame.arrays['name'].tolist(), 'radii': frame.arrays['radius'].tolist(),
  'positions': frame.positions.tolist(), 'velocities': frame.get_velocities().tolist(),
  'kinetic': frame.get_kinetic_energy()
} for frame in ase.io.read(sys.argv[1], ':')]))`

export const readXyz = (file) => JSON.parse(output(PYTHON, '-c', ASE_SCRIPT, file).toString())
