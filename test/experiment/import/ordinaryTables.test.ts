import { describe, expect, test, vi } from 'vitest'
import { readInput } from '../../../src/cli/input'
import { readBallTable } from '../../../src/experiment/import/ballTable'
import { decodeFile } from '../../../src/experiment/import/decodeFile'

const ballsOf = (text) => readBallTable(text).experiment.balls
const saidOf = (text) => readBallTable(text).remarks.join(' ')
const PLAIN = 'x,y,vx,vy,r,m\n2,5,2,0,0.5,1\n6,5.6,0,-1,0.5,3\n'
const BALLS = [
  { id: 'A', name: 'A', position: [2, 5], velocity: [2, 0], radius: 0.5, mass: 1 },
  { id: 'B', name: 'B', position: [6, 5.6], velocity: [0, -1], radius: 0.5, mass: 3 }
]
/** The plain table with one more column, at its left or its right. */
const rowsWith = (join) => (cells) => cells.map((cell, row) => join(cell, PLAIN.split('\n')[row])).join('\n')
const before = rowsWith((cell, row) => `${cell},${row}`)
const after = rowsWith((cell, row) => `${row},${cell}`)

test.each(
  Object.entries({
    'speed and direction beside empty vx and vy':
      'x,y,vx,vy,speed,direction,r,m\n2,5,,,2,0,0.5,1\n6,5.6,,,1,270,0.5,3',
    'parts in one row and a speed in another':
      'x,y,vx,vy,speed,angle,r,m\n2,5,2,0,,,0.5,1\n6,5.6,,,1,-90°,0.5,3',
    'v as a speed': 'x,y,v (km/hr),θ,r,m\n2,5,7.2,0,0.5,1\n6,5.6,3.6,270,0.5,3',
    pairs: 'Position (cm),Velocity,r,m\n"(200, 500)","[2,0]",0.5,1\n[600 560],"0, -1",0.5,3',
    'pairs with decimal commas': 'pos;v;r;m\n"(2; 5)";(2, 0);0,5;1\n"(6; 5,6)";(0, -1, 0);0,5;3',
    'pairs beside empty vx and vy': 'x,y,vx,vy,velocity,r,m\n2,5,,,"(2, 0)",0.5,1\n6,5.6,,,"(0, -1)",0.5,3',
    'longer headings': 'Initial x,y position,Velocity x,vel_y,Diameter,Masse\n2,5,2,0,1,1\n6,5.6,0,-1,1,3',
    'units as suffixes': 'x_cm,y mm,vx_cm_s,vy_mps,r.m,mass_Kg\n200,5000,200,0,0.5,1\n600,5600,0,-1,0.5,3',
    'units in the cells': 'x,y,vx,vy,r,m\n2,5,2 m/s,0,50 cm,1000g\n6,5.6,0,-1,50 cm,3000 g',
    'spaces, comments and units': '# x (m) y vx vy r [cm] m\n2 5 2 0 50 1\n# the 2nd\n  6   5.6\t0 -1 50 3\n',
    'a ball that is commented out': `#${PLAIN}#1,1,0,0,1,1\n`,
    'a data frame’s row numbers': before(['', '3', '7']),
    'row numbers under Ball': before(['Ball', '1', '2']),
    'row numbers under Cart': before(['Cart', '1', '2']),
    'an energy in a unit that Carom lacks': after(['KE (eV)', '1e19', '9e18']),
    'a unit under one column': 'x,y,vx,vy,r,m\n,,,,,g\n2,5,2,0,0.5,1000\n6,5.6,0,-1,0.5,3000',
    'bars, as in Markdown': PLAIN.replace('\n', '\n---,:--,--:,---,---,---\n').replaceAll(',', ' | '),
    'one height for all': after(['z', '0.5', '0.5']),
    'a column of SI units': after(['units', '"m, kg, m/s"', 'SI']),
    'a title that names no unit': `Two balls in a box, CM frame of Jo MG, g = 0 at 3 pm\n${PLAIN}`,
    'a dated footnote': `${PLAIN}\nMeasured on 3 May 2026, room B`,
    'totals that an edit has outdated': `${before(['name', 'A', 'B'])}\nTotal,,,,,,9`
  })
)('a table with %s', (_, text) => {
  expect(ballsOf(text)).toEqual(BALLS)
})

test.each([
  ['Ball', 'Cue', 'Black'],
  ['Ball', '8', '3'],
  ['Nom', 'Rouge', 'Bleue'],
  ['Nazwa', 'Kula 1', 'Kula 2'],
  ['', 'left', 'right']
])('names under "%s" are kept', (...cells) => {
  expect(ballsOf(before(cells)).map(({ name }) => name)).toEqual(cells.slice(1))
})

test('inches, pounds, radians and per cent are converted', () => {
  const [ball] = ballsOf(
    'x (in),y (ft),speed (mph),direction (rad),r (in),mass (lb),restitution\n10,1,10,1,1,2,80%'
  )
  const near = (value) => expect.closeTo(value, 14)
  expect(ball).toMatchObject({
    position: [near(0.254), near(0.3048)],
    velocity: [near(4.4704 * Math.cos(1)), near(4.4704 * Math.sin(1))],
    mass: near(0.90718474),
    restitution: 0.8
  })
})

test.each([
  'name,x,v,r\nA,1,2,0.1\nB,3,-1,0.1',
  'Position,vx,vy,r\n1,2,0,0.1\n3,-1,0,0.1',
  'x,speed,direction,r\n1,2,0,0.1\n3,1,180,0.1'
])('a table with no y is a track: %#', (text) => {
  expect(readBallTable(text).experiment).toMatchObject({
    physics: { track: true },
    balls: [
      { position: [1, 0], velocity: [2, 0] },
      { position: [3, 0], velocity: [-1, 0] }
    ]
  })
})

test.each([
  ['', '', '', ''],
  ['name', 'A', 'B', 'C'],
  ['name', 'Puck 1', 'Puck 2', 'Puck 3'],
  ['name', 'Red', 'Green', 'Blue']
])('a third ball may be the sum of two: %s %s %s %s', (...names) => {
  const rows = ['x,y,r,m', '1,1,0.1,1', '2,2,0.2,2', '3,3,0.3,3']
  expect(ballsOf(rows.map((row, at) => `${row},${names[at]}`).join('\n'))).toHaveLength(3)
})

test.each([
  [`Lengths / cm\n${PLAIN}`, /Row 1 has "Lengths \/ cm", but column "x" has no unit/],
  [`Lengths/mm\n${PLAIN}`, /"x \(mm\)"/],
  [`Positions in inches\n${PLAIN}`, /"x \(inches\)"/],
  [`Positions (in)\n${PLAIN}`, /"x \(in\)"/],
  [`Longueurs en cm\n${PLAIN}`, /"x \(cm\)"/],
  [`Maße in Zentimetern\n${PLAIN}`, /"x \(Zentimetern\)"/],
  [`Длины в см\n${PLAIN}`, /"x \(см\)"/],
  ['x,y,vx,Velocity up,r\n1,1,1,1,1', /unknown column "Velocity up"/],
  ['x,y,vx,Direction of travel,r\n1,1,1,30,1', /The row does not give the velocity/],
  [`# all cm\n${PLAIN}`, /"x \(cm\)"/],
  [`1 square = 5 cm\n${PLAIN}`, /"x \(cm\)"/],
  [`Speeds: mph\n${PLAIN}`, /"vx \(mph\)"/],
  [`Masses / g\n${PLAIN}`, /"m \(g\)"/],
  [`Positions in pixels\n${PLAIN}`, /"pixels" cannot be turned into m/],
  ['Angles in radians\nx,y,speed,direction,r\n1,1,1,1,1', /"direction \(radians\)"/],
  [after(['units', 'm', 'cm']), /Row 3, column "units" is "cm", but column "x" has no unit/],
  [after(['Unit', 'squares', '']), /"squares" cannot be turned into m/],
  [after(['Notes', '', 'mass in g']), /Row 3, column "Notes" is "mass in g", but column "m"/],
  [after(['(all in cm)', '', '']), /Row 1 has "\(all in cm\)"/],
  [after(['z', '0', '1']), /Row 3, column "z" is "1". Carom has two dimensions/],
  [after(['vz', '1', '1']), /Row 2, column "vz" is "1"/],
  [after(['Bias', '"(0, 1)"', '']), /unknown column "Bias"/],
  [after(['x_error', '0.1', '0.1']), /unknown column "x_error"/],
  [after(['diameter', '1', '0.5']), /Row 3, column "diameter" is "0.5". It must be twice the radius/],
  [before(['', '0.5', '1.5']), /Row 2 has "0.5" in column 1, which has no heading/],
  ['x,y,vx,vy,px,r,m\n1,1,,,4,1,2', /column "px" is "4". The row does not give the velocity/],
  ['x,y,vx,vy,Energy (J),r\n1,1,,,4,1', /column "Energy \(J\)" is "4". The row does not give/],
  ['x,y,vx,speed,direction,r\n1,1,1,1.41,45,1', /The row does not give the velocity/],
  ['x,y,velocity,r\n1,1,2,1', /column "velocity" is "2". It needs a direction/],
  ['x,y,velocity,r\n1,1,"(2, 0)",1\n5,5,3,1', /Row 3, column "velocity" is "3". It must be a pair/],
  ['x,y,speed,direction,r\n1,1,2,left,1', /column "direction" is "left"/],
  ['x,y,speed,direction,r\n1,1,-2,0,1', /cannot be negative/],
  ['x,vx,vy,r\n1,1,1,1', /column "vy" is "1". With no column "y"/],
  ['x,y,r\n1,1,50 cm\n5,5,50', /Row 3, column "r" is "50". It must end in cm/],
  ['x,y,r (mm)\n1,1,50 cm', /has "cm" under it/],
  ['x\ty\tr\n1.200\t2\t0,5', /Row 2, column "x" is "1.200".*Write 1200, or 1,2000 for a decimal/],
  ['x\ty\tr\n1,200\t2\t0.5', /Write 1200, or 1.2000/],
  ['x y vx vy r\n1 1 2 0.5', /Row 2 has 4 cells, and the header 5/],
  ['x,y,r\n1,1,1\n2,2,1\n3,3,1\n6,6,3', /Row 5 looks like a row of totals/]
])('what could change the physics is not passed over: %#', (text, message) => {
  expect(() => readBallTable(text)).toThrow(message)
})

test.each([
  [PLAIN, ''],
  [
    `Sticky balls\n${after(['Fixed', 'no', 'yes'])}`,
    'Passed over row 1 ("Sticky balls") and column "Fixed".'
  ],
  [
    after(['Speed', '2', '5']),
    'Row 3, column "Speed" is "5", which does not follow from the velocity. The velocity was kept.'
  ],
  ['x (cm),y,r (cm)\n1,1,1', 'With no unit given, read "y" in m.'],
  ['x;y;r\n1.200;2;0,5', 'Row 2, column "x" is "1.200", which was read as 1200.'],
  ['x\ty\tr\n1.200\t2\t1', 'Row 2, column "x" is "1.200", which was read as 1.2.'],
  ['x,y,r\n1,1,1\n2,2,2\n3,3,3', 'Row 4 is the sum of the rows above it, and was read as a ball.']
])('an import says what it assumed: %#', (text, remarks) => {
  expect(saidOf(text)).toBe(remarks)
})

test('a row of means is no ball, however little it would add to the total under it', () => {
  const rows = Array.from({ length: 201 }, (_, i) => `b${i},${(i - 100) / 10},0,0.01,1\n`).join('')
  expect(ballsOf(`name,x,y,r,m\n${rows}Mean,0,0,0.01,1\nTotal,,,,201`)).toHaveLength(201)
})

describe('encodings', () => {
  const open = (bytes) => decodeFile('balls.csv', bytes)

  test('a spreadsheet’s plain CSV opens, and its code page is named', () => {
    const { experiment, remarks } = open(
      Buffer.from('Name;x (m);y (m);r (µm)\r\nbille légère;1;2;3\r\n', 'latin1')
    )
    expect(experiment.balls).toMatchObject([{ name: 'bille légère', radius: 3e-6 }])
    expect(remarks).toEqual([expect.stringMatching(/^The text was read as (ISO-8859|windows)-/)])
  })

  test('the command line names it on standard error', async () => {
    const say = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { balls } = await readInput('test/reference/ordinary/code-page.csv')
    expect(balls.map(({ name }) => name)).toEqual(['Kugel grün', 'Kugel größer'])
    expect(say.mock.calls).toEqual([
      [expect.stringMatching(/code-page.csv: The text was read as (ISO|windows)/)]
    ])
    say.mockRestore()
  })

  test('UTF-8 is known by one accent, among English words or far down a long table', () => {
    const title = 'The positions of the balls at the start of the experiment that we are doing'
    expect(open(Buffer.from(`${title}\nname,x,y,r\né,1,1,1`)).experiment.balls[0].name).toBe('é')
    const rows = Array.from({ length: 9000 }, (_, i) => `ball ${i},${i},0,0.1\n`).join('')
    expect(open(Buffer.from(`name,x,y,r\n${rows}é,0,1,0.1`)).experiment.balls.at(-1).name).toBe('é')
  })
})
