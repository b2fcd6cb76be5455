// Tables go out to LibreOffice Calc and come back from it, with its region set as a user's would be.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../app'
import { button, saved } from '../editor'
import { exported } from '../exports'
import { fileNamed, pathOf } from '../files'
import { fileWith, readClipboard, tab } from '../panels'

const REGIONS = [
  { locale: 'en-US', separator: ',', mark: '.', thousand: '1,250.50' },
  { locale: 'de-DE', separator: ';', mark: ',', thousand: '1.250,50' }
]

/** Calc's numbers for these encodings. */
const [WINDOWS_1252, UTF_8, UTF_16] = [1, 76, 65535]
const textFilter = (separator, encoding) =>
  `Text - txt - csv (StarCalc):${separator.charCodeAt(0)},34,${encoding}`

/** Calc, with a profile of its own. Each call gives the path of the file that it wrote. */
function calcIn(locale) {
  const profile = pathOf('profile')
  mkdirSync(join(profile, 'user'), { recursive: true })
  writeFileSync(
    join(profile, 'user/registrymodifications.xcu'),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop></item></oor:items>`
  )
  let count = 0
  function convert(file, extension, filter, ...options) {
    const folder = pathOf(`calc-${++count}`)
    const target = ['--convert-to', `${extension}:${filter}`, '--outdir', folder]
    execFileSync(
      'soffice',
      [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless', ...options, ...target, file],
      { stdio: 'pipe' }
    )
    return join(folder, basename(file).replace(/\w+$/, extension))
  }
  return {
    open: (file, separator) =>
      convert(
        file,
        'fods',
        'OpenDocument Spreadsheet Flat XML',
        `--infilter=${textFilter(separator, UTF_8)}`
      ),
    save: (sheet, extension, separator, encoding) =>
      convert(sheet, extension, textFilter(separator, encoding))
  }
}

/** The rows of a flat OpenDocument sheet. A cell is a number only if Calc took it for one. */
function cellsOf(page, sheet) {
  return page.evaluate(
    (xml) => {
      const rows = new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagName('table:table-row')
      return [...rows].map((row) =>
        [...row.children].flatMap((cell) => {
          const isNumber = cell.getAttribute('office:value-type') === 'float'
          const value = isNumber ? Number(cell.getAttribute('office:value')) : cell.textContent.trim()
          return Array(Number(cell.getAttribute('table:number-columns-repeated') ?? 1)).fill(value)
        })
      )
    },
    readFileSync(sheet, 'utf8')
  )
}

const BALLS = [
  { name: '=1+1', position: [1.125, 0.9], velocity: [2, -0.25], radius: 0.2, mass: 1250, restitution: 0.5 },
  {
    name: 'Kügel; 2,5',
    position: [3, 1.2],
    velocity: [-1.5e-7, 0],
    radius: 0.3,
    color: '#0072b2',
    kind: 'größer'
  }
]

/** A student's workbook, with a title, formatted numbers, formulas and a row of totals. */
function workbook() {
  const text = (words) =>
    `<table:table-cell office:value-type="string"><text:p>${words}</text:p></table:table-cell>`
  const cell = (value) =>
    typeof value === 'number'
      ? `<table:table-cell table:style-name="cell" office:value-type="float" office:value="${value}"/>`
      : value.startsWith('=')
        ? `<table:table-cell table:style-name="cell" table:formula="of:${value}"/>`
        : text(value)
  const rows = [
    ['Stoßversuch'],
    ['Ball', 'x / cm', 'y / cm', 'Speed / m s-1', 'Direction / °', 'Diameter / mm', 'Mass / g'],
    ['grün', 112.5, 90, 2.5, 90, 400, 1250.5],
    ['größer', 300, 120, 1, 180, '=[.F3]*1.5', 3000],
    ['Total', '', '', '', '', '', '=SUM([.G3:.G4])']
  ]
  const spaces = { style: 'style', table: 'table', text: 'text', office: 'office', number: 'datastyle' }
  const declared = Object.entries(spaces).map(
    ([key, name]) => `xmlns:${key}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`
  )
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${declared.join(' ')} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
  office:mimetype="application/vnd.oasis.opendocument.spreadsheet" office:version="1.2">
<office:automatic-styles>
  <number:number-style style:name="grouped">
    <number:number number:decimal-places="2" number:min-integer-digits="1" number:grouping="true"/>
  </number:number-style>
  <style:style style:name="cell" style:family="table-cell" style:data-style-name="grouped"/>
</office:automatic-styles>
<office:body><office:spreadsheet><table:table>
${rows.map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`).join('\n')}
</table:table></office:spreadsheet></office:body></office:document>`
}

for (const { locale, separator, mark, thousand } of REGIONS) {
  test(`in ${locale}, Calc reads Carom’s tables, and the Balls table comes back the same`, async ({
    launch
  }) => {
    const calc = calcIn(locale)
    const app = await launch(fileWith({ balls: BALLS }))
    const { page } = app
    if (mark === ',') await app.clickMenu('decimalComma')

    const samples = await exported(app, 'samples', 'samples.csv', { Until: 0.25, Every: 0.125 })
    const [header, ...rows] = await cellsOf(page, calc.open(samples, separator))
    const column = (name) => rows.map((row) => row[header.indexOf(name)])
    expect(column('time (s)')).toEqual([0, 0.125, 0.25])
    expect(column("'=1+1 x (m)")).toEqual([1.125, 1.375, 1.625])
    expect(column('Kügel; 2,5 vx (m/s)')).toEqual([-1.5e-7, -1.5e-7, -1.5e-7])

    await tab(page, 'Balls').click()
    await button(page, 'Copy table').click()
    await expect.poll(() => readClipboard(app)).toContain('Total')
    const sheet = calc.open(fileNamed('copied.csv', await readClipboard(app)), '\t')
    expect((await cellsOf(page, sheet))[1].slice(0, 5)).toEqual(["'=1+1", 1.125, 0.9, 2, -0.25])

    await app.answerDialogs(calc.save(sheet, 'csv', separator, UTF_8))
    await app.clickMenu('import')
    await expect(page.getByText('Imported 2 balls from “copied.csv”.', { exact: true }).first()).toBeVisible()
    expect((await saved(app)).balls).toEqual(BALLS)
  })

  test(`in ${locale}, Carom reads a workbook however Calc saves it as text`, () => {
    const calc = calcIn(locale)
    const sheet = fileNamed('trial.fods', workbook())
    const files = [
      calc.save(sheet, 'csv', separator, UTF_8),
      calc.save(sheet, 'csv', separator, WINDOWS_1252),
      calc.save(sheet, 'txt', '\t', UTF_16)
    ]
    // Calc did follow the region.
    expect(readFileSync(files[0], 'utf8')).toContain(thousand)
    for (const file of files) {
      const carom = join(import.meta.dirname, '../../out/cli/carom.js')
      const state = execFileSync(process.execPath, [carom, 'run', file, '--until', '0', '--json'], {
        stdio: 'pipe'
      })
      const { balls, totals } = JSON.parse(state.toString())
      expect(balls).toMatchObject([
        { name: 'grün', position: [1.125, 0.9], velocity: [0, 2.5] },
        { name: 'größer', position: [3, 1.2], velocity: [-1, 0] }
      ])
      expect(totals.momentum).toEqual([-3, expect.closeTo(1.2505 * 2.5, 12)])
    }
  })
}
