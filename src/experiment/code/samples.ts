// Explain's three notations as code. Each is written once, as steps, and printed in each language.

export const LANGUAGES = { javascript: 'JavaScript', python: 'Python', csharp: 'C#' } as const
export type Language = keyof typeof LANGUAGES

/** A comment, `name = formula`, a change to a ball, or a condition on which to return. */
type Line = `// ${string}` | `${string}= ${string}` | `return if ${string}`

const OFFSET: readonly Line[] = ['dx = b.x - a.x', 'dy = b.y - a.y']

const NORMAL: readonly Line[] = [
  ...OFFSET,
  'distance = sqrt(dx * dx + dy * dy)',
  'return if distance == 0',
  'nx = dx / distance',
  'ny = dy / distance'
]

const HEAD_ON: readonly Line[] = [
  '// Balls that are already parting are left alone.',
  'return if ua <= ub',
  '// A head-on collision along the normal.',
  'total = a.mass + b.mass',
  'momentum = a.mass * ua + b.mass * ub',
  'wa = (momentum - e * b.mass * (ua - ub)) / total',
  'wb = (momentum + e * a.mass * (ua - ub)) / total'
]

const NOTATIONS = {
  projection: [
    ...NORMAL,
    '// Project each velocity on the normal.',
    'ua = a.vx * nx + a.vy * ny',
    'ub = b.vx * nx + b.vy * ny',
    ...HEAD_ON,
    '// Only the normal parts change.',
    'a.vx += (wa - ua) * nx',
    'a.vy += (wa - ua) * ny',
    'b.vx += (wb - ub) * nx',
    'b.vy += (wb - ub) * ny'
  ],
  basis: [
    ...NORMAL,
    '// Into the basis of normal and tangent.',
    'ua = nx * a.vx + ny * a.vy',
    'ta = -ny * a.vx + nx * a.vy',
    'ub = nx * b.vx + ny * b.vy',
    'tb = -ny * b.vx + nx * b.vy',
    ...HEAD_ON,
    '// And back, by the transposed matrix.',
    'a.vx = nx * wa - ny * ta',
    'a.vy = ny * wa + nx * ta',
    'b.vx = nx * wb - ny * tb',
    'b.vy = ny * wb + nx * tb'
  ],
  vector: [
    ...OFFSET,
    'approach = (a.vx - b.vx) * dx + (a.vy - b.vy) * dy',
    '// They are parting, or their centres are the same.',
    'return if approach <= 0',
    '// Dividing by the distance squared spares a square root.',
    'k = (1 + e) * approach / ((a.mass + b.mass) * (dx * dx + dy * dy))',
    'a.vx -= k * b.mass * dx',
    'a.vy -= k * b.mass * dy',
    'b.vx += k * a.mass * dx',
    'b.vy += k * a.mass * dy'
  ]
} satisfies Record<string, readonly Line[]>

interface Style {
  readonly opening: string
  readonly closing: string
  readonly indent: string
  readonly comment: string
  readonly declare: string
  readonly end: string
  readonly sqrt: string
  returnIf(condition: string): string
}

const STYLES: Record<Language, Style> = {
  javascript: {
    ...{ opening: 'function collide(a, b, e) {', closing: '}\n', indent: '  ', comment: '//' },
    ...{ declare: 'const ', end: '', sqrt: 'Math.sqrt' },
    returnIf: (condition) => `if (${condition.replace('==', '===')}) return`
  },
  python: {
    ...{ opening: 'import math\n\ndef collide(a, b, e):', closing: '', indent: '    ', comment: '#' },
    ...{ declare: '', end: '', sqrt: 'math.sqrt' },
    returnIf: (condition) => `if ${condition}:\n        return`
  },
  csharp: {
    opening:
      '// Ball is a class with the doubles x, y, vx, vy and mass.\nstatic void Collide(Ball a, Ball b, double e)\n{',
    ...{
      closing: '}\n',
      indent: '    ',
      comment: '//',
      declare: 'double ',
      end: ';',
      sqrt: 'System.Math.Sqrt'
    },
    returnIf: (condition) => `if (${condition}) return;`
  }
}

export function sampleCode(notation: keyof typeof NOTATIONS, language: Language): string {
  const { opening, closing, indent, comment, declare, end, sqrt, returnIf } = STYLES[language]
  const lines = NOTATIONS[notation].map((line) => {
    if (line.startsWith('//')) return line.replace('//', comment)
    if (line.startsWith('return if ')) return returnIf(line.replace('return if ', ''))
    return (/^\w+ =/.test(line) ? declare : '') + line.replace('sqrt', sqrt) + end
  })
  return [opening, ...lines.map((line) => indent + line), closing].join('\n')
}
