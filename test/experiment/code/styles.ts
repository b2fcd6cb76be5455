// Collision code as people write it, in several styles. `has(cause)` says which mistakes to make.

const only = (isWanted, text) => (isWanted ? text : '')

/** The textbook's formulas for a head-on hit of u1 and u2. They set w1 and w2. */
function headOn(has, [u1, u2, w1, w2]) {
  const e = has('restitution-ignored') ? '1' : 'e'
  const [m1, m2] = has('mass-ignored')
    ? ['1', '1']
    : has('masses-swapped')
      ? ['b.mass', 'a.mass']
      : ['a.mass', 'b.mass']
  if (has('plain-reflection')) return `${w1} = -${e} * ${u1}; ${w2} = -${e} * ${u2}`
  const first = has('new-velocity-reused') ? w1 : u1
  return `${w1} = ((${m1} - ${e} * ${m2}) * ${u1} + (1 + ${e}) * ${m2} * ${u2}) / (${m1} + ${m2})
    ${w2} = ((${m2} - ${e} * ${m1}) * ${u2} + (1 + ${e}) * ${m1} * ${first}) / (${m1} + ${m2})`
}

const LAW = [
  'mass-ignored',
  'masses-swapped',
  'new-velocity-reused',
  'plain-reflection',
  'restitution-ignored'
]

export const STYLES = {
  impulse: {
    mistakes: [...LAW, 'no-approach-test', 'normal-not-unit', 'coincident-centres'],
    write: (has) => `
      const collide = (a, b, e = 1) => {
        let nx = a.x - b.x, ny = a.y - b.y
        const d = Math.hypot(nx, ny), reach = a.radius + b.radius
        if (d >= reach ${only(!has('coincident-centres'), '|| d === 0')}) return
        const push = (reach - d) / d / 2
        a.x += push * nx; a.y += push * ny; b.x -= push * nx; b.y -= push * ny
        nx /= ${has('normal-not-unit') ? 'reach' : 'd'}; ny /= ${has('normal-not-unit') ? 'reach' : 'd'}
        const speed = () => (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
        ${only(!has('no-approach-test'), 'if (speed() > 0) return')}
        const bounce = ${has('restitution-ignored') ? '2' : '1 + e'}
        const [wa, wb] = ${has('mass-ignored') ? '[1, 1]' : has('masses-swapped') ? '[1 / b.mass, 1 / a.mass]' : '[1 / a.mass, 1 / b.mass]'}
        const own = (ball) => -bounce * (ball.vx * nx + ball.vy * ny)
        const j = -bounce * speed() / (wa + wb)
        const ka = ${has('plain-reflection') ? 'own(a)' : 'j * wa'}
        a.vx += ka * nx; a.vy += ka * ny
        const kb = ${has('plain-reflection') ? 'own(b)' : has('new-velocity-reused') ? 'bounce * speed() / (wa + wb) * wb' : '-j * wb'}
        b.vx += kb * nx; b.vy += kb * ny
      }`
  },
  vectors: {
    mistakes: [...LAW, 'no-approach-test', 'normal-not-unit', 'no-normal', 'coincident-centres'],
    write: (has) => `
      class V {
        constructor(x, y) { this.x = x; this.y = y }
        plus(o) { return new V(this.x + o.x, this.y + o.y) }
        times(k) { return new V(this.x * k, this.y * k) }
        dot(o) { return this.x * o.x + this.y * o.y }
      }
      function collide(a, b, e) {
        const line = new V(b.x - a.x, b.y - a.y), v1 = new V(a.vx, a.vy), v2 = new V(b.vx, b.vy)
        ${only(!has('coincident-centres'), 'if (!line.x && !line.y) return')}
        const n = ${has('normal-not-unit') ? 'line.times(1 / line.dot(line))' : 'line.times(1 / Math.sqrt(line.dot(line)))'}
        ${only(!has('no-approach-test'), 'if (v1.dot(n) < v2.dot(n)) return')}
        let r1 = v1, r2 = v2, w1, w2
        for (const axis of ${has('no-normal') ? '[new V(1, 0), new V(0, 1)]' : '[n]'}) {
          const u1 = v1.dot(axis), u2 = v2.dot(axis)
          ${headOn(has, ['u1', 'u2', 'w1', 'w2'])}
          r1 = r1.plus(axis.times(w1 - u1)); r2 = r2.plus(axis.times(w2 - u2))
        }
        Object.assign(a, { vx: r1.x, vy: r1.y }); Object.assign(b, { vx: r2.x, vy: r2.y })
      }`
  },
  angles: {
    mistakes: [...LAW, 'no-approach-test', 'not-rotated-back', 'rotated-wrong-way'],
    // With no `let`, as in many tutorials.
    write: (has) => `
      function collide(a, b, e) {
        phi = ${only(has('rotated-wrong-way'), '-')}Math.atan2(a.y - b.y, a.x - b.x)
        ${only(!has('no-approach-test'), 'if ((a.vx - b.vx) * (b.x - a.x) + (a.vy - b.vy) * (b.y - a.y) < 0) return')}
        s1 = Math.hypot(a.vx, a.vy); d1 = Math.atan2(a.vy, a.vx) - phi
        s2 = Math.hypot(b.vx, b.vy); d2 = Math.atan2(b.vy, b.vx) - phi
        u1 = s1 * Math.cos(d1); t1 = s1 * Math.sin(d1); u2 = s2 * Math.cos(d2); t2 = s2 * Math.sin(d2)
        ${headOn(has, ['u1', 'u2', 'w1', 'w2'])}
        ${only(has('not-rotated-back'), 'phi = 0')}
        a.vx = w1 * Math.cos(phi) + t1 * Math.cos(phi + Math.PI / 2); a.vy = w1 * Math.sin(phi) + t1 * Math.sin(phi + Math.PI / 2)
        b.vx = w2 * Math.cos(phi) + t2 * Math.cos(phi + Math.PI / 2); b.vy = w2 * Math.sin(phi) + t2 * Math.sin(phi + Math.PI / 2)
      }`
  },
  matrices: {
    mistakes: [
      ...LAW,
      'no-approach-test',
      'not-rotated-back',
      'rotated-wrong-way',
      'normal-not-unit',
      'coincident-centres'
    ],
    // Its approach test is on the parts, so the other mistakes reach that too.
    write: (has) => `
      interface Ball { x: number; y: number; vx: number; vy: number; mass: number }
      const apply = (m: number[][], v: number[]) => m.map((row) => row[0] * v[0] + row[1] * v[1])
      export function collide(a: Ball, b: Ball, e: number): void {
        const d = Math.hypot(b.x - a.x, b.y - a.y) ${only(!has('coincident-centres'), '|| 1')}
        const [c, s] = [b.x - a.x, b.y - a.y].map((part) => part / d ${only(has('normal-not-unit'), '* d')})
        const [into, back] = [[[c, s], [-s, c]], [[c, -s], [s, c]]]${only(has('rotated-wrong-way'), '.reverse()')}
        const p = apply(into, [a.vx, a.vy]), q = apply(into, [b.vx, b.vy])
        let w1 = p[0], w2 = q[0]
        ${only(!has('no-approach-test'), 'if (p[0] > q[0])')} {
          ${headOn(has, ['p[0]', 'q[0]', 'w1', 'w2'])}
        }
        const out = ${has('not-rotated-back') ? '[[1 + 0 * c, 0], [0, 1]]' : 'back'};
        [a.vx, a.vy] = apply(out, [w1, p[1]]);
        [b.vx, b.vy] = apply(out, [w2, q[1]])
      }`
  }
}

/** Pairs of which one leaves no trace of the other, or that are one and the same line of code. */
const EXCLUSIVE = [
  ['mass-ignored', 'masses-swapped', 'plain-reflection'],
  ['new-velocity-reused', 'plain-reflection'],
  ['no-normal', 'normal-not-unit'],
  ['no-normal', 'coincident-centres'],
  ['no-normal', 'plain-reflection']
]

export const goTogether = (one, other) =>
  !EXCLUSIVE.some((group) => group.includes(one) && group.includes(other))

export const pairsIn = (mistakes) =>
  mistakes.flatMap((one, at) =>
    mistakes.slice(at + 1).flatMap((other) => (goTogether(one, other) ? [[one, other]] : []))
  )

export const written = (style, mistakes) => STYLES[style].write((cause) => mistakes.includes(cause))
