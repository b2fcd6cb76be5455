import { describe, expect, test } from 'vitest'
import { decodeAnyFile, decodeClipboard, decodeFile } from '../../../src/experiment/import/decodeFile'
import { MAX_MEASURED_ROWS } from '../../../src/experiment/measured/motion'

const open = (text, name = 'data.csv') => decodeAnyFile(name, Buffer.from(text))
const plain = ({ times, bodies }) => ({
  t: [...times],
  ...Object.fromEntries(bodies.map(({ name, axes }) => [name, axes.map((axis) => [...axis])]))
})
const lines = (...rows) => rows.join('\n')

describe('layouts', () => {
  const PUCKS = {
    t: [0, 0.5],
    'mass A': [
      [-15.5, 2],
      [1, 3]
    ],
    'mass B': [
      [NaN, 4],
      [NaN, 0.05]
    ]
  }
  const carts = (first, second) => ({ t: [0, 0.5], [first]: [[0.1, 0.2]], [second]: [[0.9, NaN]] })

  test.each([
    [
      'Tracker, with several tracks',
      lines(
        '#multi:',
        ';mass A;;mass B;;',
        't;x;y;x;y;',
        '0,0E0;−1,55E1;1,0E0;;',
        '5,0E−1;2,0E0;3,0E0;4,0E0;5,0E−2'
      ),
      PUCKS,
      ''
    ],
    [
      'Tracker, with commas for both jobs',
      lines(
        '#multi:',
        ',mass A,,mass B,,',
        't,x,y,x,y,',
        '0,0E0,−1,55E1,1,0E0,,',
        '5,0E−1,2,0E0,3,0E0,4,0E0,5,0E−2'
      ),
      PUCKS,
      ''
    ],
    [
      'Tracker’s tracks pasted side by side, each with its own times',
      lines('mass A\t\t\tmass B', 't\tx\ty\tt\tx\ty', '0\t-15.5\t1\t0.5\t4\t0.05', '0.5\t2\t3'),
      PUCKS,
      ''
    ],
    [
      'Tracker, with one track and columns that are not positions',
      lines(
        'mass A',
        't\tx\ty\tr\tv_{x}\ta_{x}\tp_{y}\tframe\tpixel_{x}',
        '0\t1\t2\t9\t\t\t\t0\t9',
        '0.5\t3\t4\t9\t9\t9\t9\t1\t9'
      ),
      {
        t: [0, 0.5],
        'mass A': [
          [1, 3],
          [2, 4]
        ]
      },
      ''
    ],
    [
      'Logger Pro',
      lines(
        '"Latest: Time (s)","Latest: Position 1 (m)","Latest: Velocity 1 (m/s)","Latest: Position 2 (m)"',
        '0,0.1,7,0.9',
        '0.5,0.2,7,'
      ),
      carts('Body 1', 'Body 2'),
      'm'
    ],
    [
      'Graphical Analysis, whose Y is a yellow cart',
      lines('Data Set 1:Time(s),Data Set 1:Position G(m),Data Set 1:Position Y(m)', '0,0.1,0.9', '0.5,0.2,'),
      carts('G', 'Y'),
      'm'
    ],
    [
      'Capstone',
      lines(
        'Time (s) Run #1,"Position, Ch 1+2 (m) Run #1","Position, Ch 3+4 (m) Run #1"',
        '0,0.1,0.9',
        '0.5,0.2,'
      ),
      carts('Ch 1+2', 'Ch 3+4'),
      'm'
    ],
    [
      'units under the header',
      lines('Lab 4', '', 'Zeit;xA;xB', 'ms;cm;cm', '0;10;90', '500;20;-', 'Mean;15;90'),
      carts('A', 'B'),
      'cm'
    ],
    [
      'units as suffixes, in falling order',
      lines('time_s x1_mm x2_mm', '0.5 200 NaN', '0 100 900'),
      carts('Body 1', 'Body 2'),
      'mm'
    ],
    [
      'bodies known only by their unit',
      lines('t (s),Red (m),Blue (m)', '0,0.1,0.9', '0.5,0.2,'),
      carts('Red', 'Blue'),
      'm'
    ],
    [
      'a row for each body',
      lines('t,particle,x (m)', '0,1,0.1', '0,2,0.9', '0.5,1,0.2'),
      carts('Body 1', 'Body 2'),
      'm'
    ]
  ])('%s', (_, text, expected, unit) => {
    for (const read of [open(text), open(text, 'data.txt'), decodeClipboard(text, { density: 1, line: 0 })]) {
      expect(read.runs.map(plain)).toEqual([expected])
      expect(read.unit).toBe(unit)
    }
  })

  test('runs side by side keep their own times and lengths', () => {
    const header = 'Time (s) Run #1,Position (m) Run #1,Time (s) Run #2,Position (m) Run #2'
    const { runs } = open(lines(header, '0,1,0.1,5', '1,2,,'))
    expect(runs.map(({ name }) => name)).toEqual(['Run #1', 'Run #2'])
    expect(runs.map(plain)).toEqual([
      { t: [0, 1], 'Body 1': [[1, 2]] },
      { t: [0.1], 'Body 1': [[5]] }
    ])
  })

  test('columns in another order find their own times, and bodies keep their numbers', () => {
    const { runs } = open(lines('B:x2,B:x1,B:t,A:x2,A:x1,A:t', '6,5,4,3,2,1'))
    expect(runs.map(plain)).toEqual([
      { t: [4], 'Body 1': [[5]], 'Body 2': [[6]] },
      { t: [1], 'Body 1': [[2]], 'Body 2': [[3]] }
    ])
    expect(runs[0].bodies[0].name).toBe('Body 1')
  })

  test('what is passed over or assumed is said', () => {
    expect(open('t,x1 (cm),x2,x3 (cm)\n0,1,2,\nSum,1,2,').remarks).toEqual([
      'With no unit given, read "x2" in cm.',
      'Passed over "x3 (cm)", with no positions.',
      'Passed over row 3, with no time.'
    ])
  })

  test('a table of balls is still one, and measurements are no set-up', () => {
    expect(open('x,y,r\n1,1,0.1').experiment.balls).toHaveLength(1)
    expect(() => open('t,x,y,radius\n0,1,1,0.1')).toThrow('unknown column "t"')
    expect(() => decodeFile('a.csv', Buffer.from('t,x\n0,1'))).toThrow('carom fit')
  })
})

test.each([
  ['t,x\n0,1\n1,far', 'Row 3, column "x" is "far"'],
  ['t,x\n0,1\n,2\n2,3', 'Row 3, column "t" is empty'],
  ['t,x\n0,1\n1,2\n0,3\n1,4', 'times must rise'],
  ['t,x\n0,0,1,5\n0,5,2,5', 'Commas seem to mark decimals'],
  ['t,x\n0.1,1,5', 'column 3, which has no heading'],
  ['frame,x,y\n0,1,1', 'gives frames, but no times'],
  ['t,x (px)\n0,1', 'cannot be turned into m'],
  ['t,x (furlongs)\n0,1', '"furlongs"'],
  ['Times in ms\nt,x\n0,1', 'speaks of "ms"'],
  ['t,x1,y1,x2\n0,1,1,1', '"x2" has no partner'],
  ['t,x1 (m),x2 (cm),x3\n0,1,1,1', '"x3" has no unit'],
  ['t,x\n', 'no measurements'],
  [`t${',x'.repeat(9)}\n0${',1'.repeat(9)}`, 'limit of 8'],
  [`t,x\n${'0,1\n'.repeat(MAX_MEASURED_ROWS + 1)}`, 'limit of 200,000']
])('refusal %#', (text, message) => expect(() => open(text)).toThrow(message))

describe('Tracker’s own file', () => {
  const values = (object) =>
    Object.entries(object)
      .map(([name, value]) => `<property name="${name}" type="double">${value}</property>`)
      .join('')
  const object = (name, kind, inside) =>
    `<property name="${name}" type="object"><object class="org.opensourcephysics.${kind}">${inside}</object></property>`
  const frames = (kind, byFrame) =>
    `<property name="framedata" type="array">${Object.entries(byFrame)
      .map(([frame, data]) => object(`[${frame}]`, `${kind}$FrameData`, values(data)))
      .join('')}</property>`
  const mass = (name, kg, marks) =>
    object('item', 'tracker.PointMass', values({ mass: kg, name }) + frames('PointMass', marks))
  const trk = (scale = 4) =>
    '<?xml version="1.0" encoding="UTF-8"?><object class="org.opensourcephysics.cabrillo.tracker.TrackerPanel">' +
    object('videoclip', 'VideoClip', values({ startframe: 10, starttime: 0 })) +
    object('clipcontrol', 'VideoClipControl', values({ delta_t: 40 })) +
    object(
      'coords',
      'ImageCoordSystem',
      frames('ImageCoordSystem', {
        0: { xorigin: 100, yorigin: 200, angle: 90, xscale: scale, yscale: scale }
      })
    ) +
    values({ length_unit: 'cm', mass_unit: 'g' }) +
    `<property name="tracks" type="collection">${object('item', 'tracker.CoordAxes', '')}` +
    mass('red &amp; round', 250, { 10: { x: 100, y: 100 }, 12: { x: 300, y: 200 } }) +
    mass('blue', 500, { 11: { x: 100, y: 200 } }) +
    '</property></object>'

  test('gives positions by its axes, and times by its frames', () => {
    // The x axis points up the video and y to the left, and 100 pixels are 25 cm.
    const [run] = open(trk(), 'a.trk').runs
    const near = (...list) => list.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)))
    expect(plain(run)).toEqual({
      t: [0, 0.04, 0.08],
      'red & round': [near(0.25, NaN, 0), near(0, NaN, -0.5)],
      blue: [near(NaN, 0, NaN), near(NaN, 0, NaN)]
    })
    expect(run.bodies.map(({ mass }) => mass)).toEqual([0.25, 0.5])
  })

  test.each([
    [trk(1), 'calibration stick'],
    [trk().slice(0, -200), 'cut short'],
    [trk().replace('delta_t', 'rate'), '"delta_t" is missing'],
    [trk().replaceAll('tracker.PointMass', 'tracker.Vector'), 'no point mass'],
    ['<html></html>', 'not a Tracker file']
  ])('refusal %#', (text, message) => expect(() => open(text, 'a.trk')).toThrow(message))
})
