/*
 * A reader with a calculator. It knows only the printed TeX, and shares no code with what wrote it. It keeps
 * each symbol's printed value, and works every member of every line from those.
 */

const NUMBER = String.raw`\{-?\d+(?:\.\d+)?(?:\{\\times\}10\^\{-?\d+\})?\}`
const LETTER = String.raw`(?:\\text\{[^}]*\}w?|M\^\{\\mathsf\{T\}\}|d\^2|(?:\\Delta)?(?:\\mathbf\{(?:\w|\\Omega)\}|[A-Za-z])|\\(?:mu|delta|omega|lambda|alpha|beta|theta|sigma))`
const SYMBOL = String.raw`${LETTER}'*(?:_\{\\mathrm\{\w+\}\}|_\{\d+\})?`
const WORDS = String.raw`\\left\(\\begin\{array\}\{rr\}|\\end\{array\}\\right\)|\\(?:dfrac|tfrac12|pi|sqrt|sin|cos|cdot|times|\\)`
const TOKEN = new RegExp(String.raw`${WORDS}|${NUMBER}|${SYMBOL}|\^2|\d+|[-+/(){}|,&]`, 'y')
const [isNumber, isSymbol] = [NUMBER, SYMBOL].map(
  (pattern) => (text) => new RegExp(`^${pattern}$`).test(text)
)

function tokensOf(text) {
  const bare = text
    .replace(/\\,\\mathrm\{.*\}\s*$/, '')
    .replace(/\^\\circ$/, '')
    .replaceAll('\\,', '')
    .replaceAll(' ', '')
  const tokens = []
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < bare.length;) {
    const [token] = TOKEN.exec(bare) ?? []
    if (!token) throw new Error(`Cannot read ${text}`)
    tokens.push(token)
  }
  return tokens
}

function readNumber(token) {
  const [, digits, decimals = '', power = 0] = /^\{(-?\d+(?:\.(\d+))?)(?:.*\^\{(-?\d+)\})?\}$/.exec(token)
  return { value: Number(`${digits}e${power}`), lastDigit: 10 ** (Number(power) - decimals.length) }
}

function multiply(a, b) {
  if (a.length === 4) return [a[0] * b[0] + a[1] * b[1], a[2] * b[0] + a[3] * b[1]]
  if (a.length === 2 && b.length === 2) return [a[0] * b[0] + a[1] * b[1]]
  return a.length === 1 ? b.map((x) => a[0] * x) : a.map((x) => x * b[0])
}

function calculate(tokens, symbols) {
  let at = 0
  let bars = 0
  const take = (token) => tokens[at] === token && ++at > 0
  function upTo(closer) {
    const value = sum()
    if (!take(closer)) throw new Error(`No ${closer} in ${tokens.join(' ')}`)
    return value
  }
  function atom() {
    const token = tokens[at++]
    if (isNumber(token)) return [readNumber(token).value]
    if (/^\d+$/.test(token)) return [Number(token)]
    if (token === '\\tfrac12') return [0.5]
    if (token === '\\pi') return [Math.PI]
    if (token === '{') return upTo('}')
    if (token === '\\sqrt') return atom().map(Math.sqrt)
    if (token === '\\sin' || token === '\\cos') return [Math[token.slice(1)]((atom()[0] / 180) * Math.PI)]
    if (token === '\\dfrac') return multiply(atom(), [1 / atom()[0]])
    if (token.includes('begin')) return ['&', '\\\\', '&', '\\end{array}\\right)'].flatMap(upTo)
    if (token === '(') {
      const first = sum()
      if (take(',')) return [...first, ...upTo(')')]
      if (take(')')) return first
    }
    if (token === '|') {
      bars++
      const value = upTo('|')
      bars--
      return [Math.hypot(...value)]
    }
    if (!isSymbol(token)) throw new Error(`Stray ${token} in ${tokens.join(' ')}`)
    if (!symbols.has(token)) throw new Error(`${token} is used, but was never printed`)
    return symbols.get(token)
  }
  function power() {
    const value = atom()
    return take('^2') ? multiply(value, value) : value
  }
  const ends = (token) =>
    token === undefined || /^([-+)},&]|\\\\|\\end.*)$/.test(token) || (token === '|' && bars > 0)
  function product() {
    let value = power()
    while (!ends(tokens[at])) {
      if (take('/')) value = multiply(value, [1 / power()[0]])
      else if (take('\\times')) {
        const [[a, b], [x, y]] = [value, power()]
        value = b === undefined ? [-a * y, a * x] : y === undefined ? [b * x, -a * x] : [a * y - b * x]
      } else {
        take('\\cdot')
        value = multiply(value, power())
      }
    }
    return value
  }
  function sum() {
    let value = take('-') ? product().map((x) => -x) : product()
    while (tokens[at] === '+' || tokens[at] === '-') {
      const sign = tokens[at++] === '+' ? 1 : -1
      const term = product()
      if (term.length !== value.length)
        throw new Error(`A vector and a number are added in ${tokens.join(' ')}`)
      value = value.map((x, i) => x + sign * term[i])
    }
    return value
  }
  const value = sum()
  if (at < tokens.length) throw new Error(`Left over in ${tokens.join(' ')}`)
  return value
}

/** The numbers of a member that is nothing but a number, a vector or a matrix. */
const literal = (tokens) =>
  tokens.some(isNumber) && tokens.every((token) => isNumber(token) || /^([(),&]|\\\\|.*array.*)$/.test(token))
    ? tokens.filter(isNumber).map(readNumber)
    : undefined

/** Laws, and equations that are yet to be solved, have nothing to work out. */
const LAWS = [
  /^m_.* = m_\S+ v_\S+ \+ m_\S+ v_\S+$/,
  /^\|.*t\|\^2 = /,
  /^a t\^2/,
  /^m\\,a = /,
  /^\{\S+\} = \{\S+\}\\,v_.*\(v_/
]

/** Returns the lines that do not redo, the count of sums that it worked, and each symbol's value as last printed. */
export function redo(formulas) {
  const [symbols, shown, faults] = [new Map(), new Map(), []]
  let worked = 0
  const lines = formulas.flatMap((row) =>
    row.includes('\\quad') || (/^\{.* = .*\}$/.test(row) && balanced(row.slice(1, -1)))
      ? row.split(' \\quad\\allowbreak ').map((part) => part.slice(1, -1))
      : row
  )
  for (const line of lines.filter((line) => !LAWS.some((law) => law.test(line)))) {
    const [, left, relation, right] = /^(.*) (>|<|\\le) (.*)$/.exec(line) ?? []
    if (relation) {
      const [[a], [b]] = [left, right].map((side) => calculate(tokensOf(side), symbols))
      if (!{ '>': a > b, '<': a < b, '\\le': a <= b }[relation]) faults.push(line)
      continue
    }
    const [chain, shortened] = line.split(' \\approx ')
    const members = chain.split(' = ').map(tokensOf)
    const result = literal(members.pop())
    if (!result) throw new Error(`No result in ${line}`)
    const agrees = (values, to) =>
      values.length === to.length &&
      to.every(({ value, lastDigit }, i) => Math.abs(values[i] - value) <= lastDigit)
    const values = result.map(({ value }) => value)
    const short = shortened && literal(tokensOf(shortened))
    if (short && !agrees(values, short)) faults.push(line)

    const names = members[0].filter((token) => !'(,)'.includes(token))
    if (names.every(isSymbol) && (names.length === 1 || members[0].includes(','))) {
      members.shift()
      names.forEach((name, i) => {
        const value = names.length === 1 ? values : [values[i]]
        if (symbols.has(name) && String(symbols.get(name)) !== String(value))
          faults.push(`${name} has two values`)
        symbols.set(name, value)
        shown.set(name, short ? short.map(({ value }) => value) : value)
      })
    } else if (/^v_\S+ - v_\S+ = /.test(line)) members.shift()

    for (const member of members) {
      const redone = calculate(member, symbols)
      worked++
      if (!agrees(redone, result)) faults.push(`${line} redoes as ${redone}`)
    }
  }
  return { faults, worked, shown }
}

function balanced(text) {
  let depth = 0
  return [...text].every((character) => (depth += { '{': 1, '}': -1 }[character] ?? 0) >= 0)
}
