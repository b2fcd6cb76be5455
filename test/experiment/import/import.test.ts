import { expect, test } from 'vitest'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { decodeFile } from '../../../src/experiment/import/decodeFile'
import { MAX_BALLS } from '../../../src/experiment/limits'
import { PARTICLES } from '../fuzz/inputs'

const open = (name, text) => decodeFile(name, Buffer.from(text)).experiment
const HEADER = 'name,x,y,vx,vy,radius,mass'
const CLEAN = `${HEADER}\nÄ,2,5,2,0,0.5,1\nB,6,5.6,-1,0,0.5,3000\n`
const BALLS = [
  { id: 'Ä', name: 'Ä', position: [2, 5], velocity: [2, 0], radius: 0.5, mass: 1 },
  { id: 'B', name: 'B', position: [6, 5.6], velocity: [-1, 0], radius: 0.5, mass: 3000 }
]
const withSemicolons = CLEAN.replaceAll(',', ';').replaceAll('.', ',')

test.each(
  Object.entries({
    clean: CLEAN,
    'Windows line ends and a byte-order mark': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'mixed line ends': CLEAN.replace('\n', '\r'),
    'a title, a separator hint and empty rows': `sep=,\nRun 3, x against y\n,,,\n${CLEAN.replaceAll('\n', '\n\n')}`,
    'spaces and quotes': CLEAN.replace('Ä', '"Ä"').replaceAll(',', ', '),
    'a decomposed accent': CLEAN.normalize('NFD'),
    'semicolons and decimal commas': withSemicolons,
    'tabs and decimal commas': withSemicolons.replaceAll(';', '\t'),
    'quoted decimal commas': CLEAN.replace(/(\d)\.(\d)/g, '"$1,$2"'),
    'thousands with a comma': CLEAN.replace('3000', '"3,000"'),
    'thousands with a point': withSemicolons.replace('3000', '3.000'),
    'thousands with a space': withSemicolons.replace('3000', '3\u00a0000'),
    'units in the header':
      'M [g],R / mm,Name,X (CM),Y in cm,v_x (m s⁻¹),VY\n1000,500,Ä,200,500,2,\n3E6,500,B,600,560,−1,',
    'a row of units': `${HEADER}\n,cm,[cm],m/s,m/s,(m),-\nÄ,200,500,2,0,0.5,1\nB,600,560,-1,0,0.5,3000`,
    'remarks, row numbers and derived columns': `#,${HEADER},Speed (m/s),Remarks\n1,Ä,2,5,2,0,0.5,1,2,try 2\n2,B,6,5.6,-1,0,0.5,3000,1,`,
    'a title that only looks like units': `Trial (G), 50 cm balls in a box at t = 0 (m),t\n${CLEAN}`,
    'units above the header and in it': `Sizes in cm\nname,x (m),y (m),vx,vy,r (cm),m\nÄ,2,5,2,0,50,1\nB,6,5.6,-1,0,50,3000`,
    'numbered balls': `Ball,${HEADER},Remarks\n1,Ä,2,5,2,0,0.5,1,2nd try\n2,B,6,5.6,-1,0,0.5,3000,3 tries`,
    'sums and means': `${CLEAN}Total,8,10.6,1,0,1,3001\nAverage,4,5.3,0.5,0,0.5,1500.5`,
    'a footnote': `${CLEAN}Total,8,10.6,1,0,1,3001\n\nMeasured by Anna,,`,
    'a total of the mass alone': `${CLEAN}Sum:,,,,,,3001`
  })
)('a table with %s', (_, text) => {
  expect(open('balls.CSV', text).balls).toEqual(BALLS)
})

test('a spreadsheet’s “Unicode text” opens', () => {
  const unicode = Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le')
  expect(open('balls.txt', unicode).balls).toEqual(BALLS)
  expect(open('balls.txt', unicode.swap16()).balls).toEqual(BALLS)
})

test('absent values take their defaults, in an open arena that frames the balls', () => {
  const { title, arena, balls } = open('my balls.txt', 'x\ty\tr\tm\tname\n1\t1\t1\t\t\n7\t3\t1\t\tA')
  expect(title).toBe('my balls')
  expect(arena).toEqual({ origin: [-2, -2], width: 12, height: 8, boundary: 'open' })
  expect(balls).toStrictEqual([
    { id: 'B', name: 'B', position: [1, 1], velocity: [0, 0], radius: 1 },
    { id: 'A', name: 'A', position: [7, 3], velocity: [0, 0], radius: 1 }
  ])
})

test.each([
  [`Title\n\n${CLEAN.replace('-1', 'fast')}`, /Row 5, column "vx" is "fast"/],
  [CLEAN.replace('3000', '-3'), /Row 3, column "mass" is "-3".*positive/],
  [CLEAN.replace('5.6', '1e40'), /Row 3, column "y" is "1e40". It must be a number, in m, within/],
  [CLEAN.replace('5.6', ''), /Row 3, column "y" is empty/],
  [CLEAN.replace('B', 'Ä'), /Row 3, column "name" is "Ä". So is row 2/],
  [CLEAN.replace('5.6', '5,6'), /Row 3 has "3000" in column 8, which has no heading/],
  [CLEAN.replace('5.6', '"5,6"'), /Row 3, column "y" is "5,6".*decimal point/],
  ['x;y;r\n1.250;2;1', /Row 2, column "x" is "1.250".*1250, or 1.2500/],
  ['x\ty\tr\n1,250\t2\t1', /two ways/],
  [CLEAN.replace('mass', 'mas'), /Row 1 has the unknown column "mas"/],
  ['x,y,r,Weight\n1,1,1,2 kg', /unknown column "Weight"/],
  ['x;y;r;e\n1;1;1;80,5%', /unknown column "e"/],
  [`All lengths in cm.\n${CLEAN}`, /Row 1 has "All lengths in cm.", but column "x" has no unit.*"x \(cm\)"/],
  [`Measured to the nearest Centimetre\n${CLEAN}`, /column "x" has no unit.*"x \(Centimetre\)"/],
  [`${CLEAN}All lengths in cm`, /Row 4 has "All lengths in cm"/],
  [`${CLEAN}C;9;9;0;0;1;1`, /Row 4, column "x" is empty/],
  [`Masses are grams\n${CLEAN}`, /column "mass" has no unit/],
  [`Lab 3\n,Position (m),,Velocity (cm/s)\n${CLEAN}`, /Row 2 has "Velocity \(cm\/s\)", but column "vx"/],
  [`,m,m,m/s,m/s,m,g\n${CLEAN}`, /Row 1 has "g", but column "mass"/],
  ['x,y,r,speed\n1,1,1,1', /column "speed" is "1". It needs a direction/],
  [CLEAN.replace('mass', 'mass (N)'), /unit "N". That cannot be turned into kg/],
  [CLEAN.replace('mass', 'mass (Mg)'), /unit "Mg"/],
  [CLEAN.replace('mass', 'r'), /radius twice/],
  ['x,y\n1,1', /no column "radius"/],
  ['1,1,0.5', /no header/],
  [HEADER, /no balls/],
  [CLEAN.replace('Ä', '"Ä'), /Row 2 has a quotation mark/],
  [`${CLEAN}Yhteensä,8,10.6,1,0,1,3001`, /Row 4 looks like a row of totals/],
  [`${CLEAN}Total,20,20,0,0,1,1`, /Row 4 looks like a row of totals/]
])('a table is refused with its cause: %#', (text, message) => {
  expect(() => readBallTable(text)).toThrow(message)
})

test('too many balls are refused', () => {
  expect(() => readBallTable(`x,y,r\n${'1,1,1\n'.repeat(MAX_BALLS + 100)}`)).toThrow(/limit of 500,000/)
  expect(() => open('p.txt', '999999999999')).toThrow(/limit of 500,000/)
})

test('a particle list is a walled unit box', () => {
  expect(open('p.txt', PARTICLES)).toMatchObject({
    arena: { width: 1, height: 1, boundary: 'walls' },
    balls: [{ color: '#ff0010' }, { name: 'B', position: [0.6, 0.5], velocity: [-0.01, 0], mass: 3 }]
  })
})

test.each([
  [PARTICLES.replace('2', '3'), /ends before the x of ball 3/],
  [PARTICLES.replace('2', '1'), /Line 3 has ".6" after the last ball/],
  [PARTICLES.replace('0.02', '0x10'), /Line 2: the vx of ball 1 is "0x10"/],
  [PARTICLES.replace('16', '256'), /the blue of ball 1 is "256"/],
  [PARTICLES.replace('\n3', '\n0'), /Line 3: Ball "B": mass is 0/]
])('a particle list is refused with its cause: %#', (text, message) => {
  expect(() => open('p.txt', text)).toThrow(message)
})

test('a unit may be spelt out', () => {
  const [ball] = readBallTable('x (centimetres),y (Meters),r in millimeters,m [grams]\n250,2,500,1500')
    .experiment.balls
  expect(ball).toMatchObject({ position: [2.5, 2], radius: 0.5, mass: 1.5 })
})
