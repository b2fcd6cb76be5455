import { distanceTest } from '../../../../physics/explain/approach'
import type { Both, Mover } from '../../../../physics/explain/mover'
import {
  byBurst,
  byChangeOfBasis,
  byProjection,
  bySchoolMethod,
  byVectorForm,
  lossOf,
  type LineCollision,
  type Matrix
} from '../../../../physics/explain/pair'
import type { Vector } from '../../../../physics/vector'
import { answers, given, result, step, term, tex, unit, type Step, type Working, type Writer } from './writer'

export const pairOf = ({ balls: [a, b] }: Writer): Both<Mover> => [a, b]
export const both = (line: (k: 0 | 1) => string): string[] => [line(0), line(1)]

/** For balls that the exact solver brought to touch, the first step also shows that they do. */
function normalStep(w: Writer, normal: Vector, ...more: string[]): Step {
  const { squared, verdict } = distanceTest(pairOf(w))
  const touch = verdict === 'touching'
  return step(
    `${touch ? 'They touch; the' : 'The'} normal runs from ${w.names[0]}’s centre to ${w.names[1]}’s.`,
    (touch ? tex`d^2 = ${result(squared)} = (r${w.tag(0)} + r${w.tag(1)})^2 \quad\allowbreak ` : '') +
      tex`{${w.bold('n')} = ${w.direction(normal)}}`,
    ...more
  )
}

function lineStep(w: Writer, line: LineCollision, e: number): Step {
  const [a, b] = [w.tag(0), w.tag(1)]
  const [p, approach] = [w.momentum(line.momentum), w.speed(line.approach)]
  return step(
    'Along that line the momentum p is kept, and they part at e times their speed of approach w.',
    tex`p = m${a} u${a} + m${b} u${b} = ${p}`,
    tex`w = u${a} - u${b} = ${approach}`,
    ...both((k) => {
      const sign = '-+'[k]
      return (
        tex`u'${w.tag(k)} = \dfrac{p ${sign} e\,${w.m(1 - k)} w}{m${a} + m${b}} = ` +
        tex`{\dfrac{${p} ${sign} ${given(e)} \cdot ${w.mass(1 - k)} \cdot ${term(approach)}}{${w.mass(0)} + ${w.mass(1)}}}` +
        ` = ${w.speed(line.after[k])}`
      )
    })
  )
}

export function projectionSteps(w: Writer, e: number): Working {
  const { normal, line, after } = byProjection(pairOf(w), e)
  const steps = [
    normalStep(w, normal),
    step(
      'Project each velocity onto it.',
      ...both((k) => tex`u${w.tag(k)} = ${w.before(k)} \cdot \mathbf{n} = ${w.speed(line.before[k])}`)
    ),
    lineStep(w, line, e),
    step(
      'The tangent parts do not change.',
      ...answers(w, after, (k) => tex`${w.before(k)} + (u'${w.tag(k)} - u${w.tag(k)})\,\mathbf{n}`)
    )
  ]
  return { steps, after }
}

const matrixOf = (rows: Matrix) =>
  tex`\left(\begin{array}{rr}${rows.map((row) => row.map((entry) => result(entry, 1)).join('&')).join(tex`\\`)}\end{array}\right)`

export function basisSteps(w: Writer, e: number): Working {
  const { matrix, transpose, parts, line, partsAfter, after } = byChangeOfBasis(pairOf(w), e)
  const steps = [
    normalStep(w, matrix[0], tex`\mathbf{t} = ${w.direction(matrix[1])}`),
    step(
      'M has n and t as its rows, so it takes (x, y) to (normal, tangent). Some books call its inverse M.',
      `M = ${matrixOf(matrix)}`,
      ...both((k) => tex`(u${w.tag(k)},\,s${w.tag(k)}) = M ${w.before(k)} = ${w.velocity(parts[k])}`)
    ),
    lineStep(w, line, e),
    step(
      'The tangent parts s stay. The transpose, which is the inverse, takes (normal, tangent) back to (x, y).',
      tex`M^{\mathsf{T}} = ${matrixOf(transpose)}`,
      ...answers(w, after, (k) => tex`M^{\mathsf{T}} ${w.velocity(partsAfter[k])}`)
    )
  ]
  return { steps, after }
}

export function vectorSteps(w: Writer, e: number): Working {
  const { offset, relative, product, squared, ratio, share, after } = byVectorForm(pairOf(w), e)
  const [dx, dv] = [tex`\Delta\mathbf{x}`, tex`\Delta\mathbf{v}`]
  const steps = [
    step(
      'Take the differences of their positions and of their velocities.',
      tex`${dx} = \mathbf{x}${w.tag(0)} - \mathbf{x}${w.tag(1)} = ${w.offset(offset)}`,
      `${dv} = ${w.before(0)} - ${w.before(1)} = ${w.velocity(relative)}`
    ),
    step(
      'Project one onto the other. No square root is needed.',
      tex`k = \dfrac{${dv} \cdot ${dx}}{|${dx}|^2} = \dfrac{${result(product)}}{${result(squared)}} = ${result(ratio)}`
    ),
    step(
      'The lighter ball takes the larger share of the change.',
      ...both(
        (k) =>
          tex`c${w.tag(k)} = \dfrac{(1 + e)\,${w.m(1 - k)}}{${w.m(0)} + ${w.m(1)}} = ` +
          tex`\dfrac{${given(1 + e)} \cdot ${w.mass(1 - k)}}{${w.mass(0)} + ${w.mass(1)}} = ${result(share[k])}`
      )
    ),
    step(
      'Each velocity changes along the line of centres.',
      ...answers(w, after, (k) => tex`${w.before(k)} ${'-+'[k]} c${w.tag(k)} k\,${dx}`)
    )
  ]
  return { steps, after }
}

export function schoolSteps(w: Writer, e: number): Working {
  const { momentum, parting, after } = bySchoolMethod(pairOf(w), e)
  const [u, v] = [both(w.before), both(w.after)]
  const [m, speeds] = [both(w.mass), both((k) => term(w.speed(w.balls[k].velocity[0])))]
  const [p, gap] = [w.momentum(momentum), w.speed(parting)]
  const steps = [
    step(
      'Momentum is conserved. Velocities are u before and v after, and positive to the right.',
      `${w.m(0)} ${u[0]} + ${w.m(1)} ${u[1]} = ${w.m(0)} ${v[0]} + ${w.m(1)} ${v[1]}`,
      tex`${m[0]} \cdot ${speeds[0]} + ${m[1]} \cdot ${speeds[1]} = ${p} = {${m[0]}\,${v[0]} + ${m[1]}\,${v[1]}}`
    ),
    step(
      'They part at e times the speed at which they approached.',
      tex`${v[1]} - ${v[0]} = e\,(${u[0]} - ${u[1]}) = {${given(e)} \cdot (${speeds[0]} - ${speeds[1]})} = ${gap}`
    ),
    step(
      'Put the second equation into the first, and solve.',
      tex`${p} = ${m[0]}\,${v[0]} + ${m[1]}\,(${v[0]} + ${term(gap)})`,
      ...answers(w, after, (k) =>
        k === 0 ? tex`\dfrac{${p} - ${m[1]} \cdot ${term(gap)}}{${m[0]} + ${m[1]}}` : `${v[0]} + ${term(gap)}`
      )
    )
  ]
  return { steps, after }
}

const reducedMassLine = (w: Writer, value: number) =>
  tex`\mu = \dfrac{${w.m(0)} ${w.m(1)}}{${w.m(0)} + ${w.m(1)}} = ${result(value)}${unit('kg')}`

export function lossStep(w: Writer, e: number): Step {
  const { reducedMass, approach, loss } = lossOf(pairOf(w), e)
  return step(
    'With e below 1, some of the energy of their approach is lost. Here μ is their reduced mass, and w their speed of approach.',
    tex`${reducedMassLine(w, reducedMass)} \quad\allowbreak {w = ${w.speed(approach)}${unit('m/s')}}`,
    tex`\text{lost} = \tfrac12 \mu\,(1 - e^2)\,w^2 = ${w.energy(loss)}`
  )
}

export function burstSteps(w: Writer, energy: number): Working {
  const { normal, reducedMass, parting, partingAfter, impulse, after } = byBurst(pairOf(w), energy)
  const n = w.bold('n')
  const steps = [
    step(
      `The burst pushes them apart along the line from ${w.names[0]} to ${w.names[1]}, on which they were parting at w.`,
      `${n} = ${w.direction(normal)}`,
      tex`w = (${w.before(1)} - ${w.before(0)}) \cdot ${n} = ${w.speed(parting)}`
    ),
    step(
      'Equal and opposite pushes leave the total momentum alone, so all its energy E goes into their parting.',
      reducedMassLine(w, reducedMass),
      tex`w' = \sqrt{w^2 + 2E/\mu} = {\sqrt{${term(w.speed(parting))}^2 + 2 \cdot ${given(energy)} / ${result(reducedMass)}}} = ${w.speed(partingAfter)}`
    ),
    step('That takes the impulse J.', tex`J = \mu\,(w' - w) = ${result(impulse)}${unit('kg·m/s')}`),
    step(
      'The lighter ball’s velocity changes more.',
      ...answers(w, after, (k) => `${w.before(k)} ${'-+'[k]} J${n}/${w.m(k)}`)
    )
  ]
  return { steps, after }
}
