// Makes what a lab would record, by stepping Newton's laws. It shares nothing with the fitter, or with Carom's solvers.
import { seededRandom } from '../../../src/experiment/generators/random'

const STEP = 2e-4

export const KINDS = ['carts', 'soft', 'magnets', 'sticking', 'head-on', 'wall', 'pucks']

/** `harder` adds what the fitter's model leaves out: drag that grows with speed, and noise that wanders. */
export function labRun(seed, { kind = KINDS[seed % KINDS.length], harder = false, rate: given } = {}) {
  const random = seededRandom(seed * 7919 + 13)
  const between = (low, high) => low + (high - low) * random()
  const byRatio = (low, high) => low * (high / low) ** random()
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)]
  const gauss = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())

  const isFlat = kind === 'pucks'
  const count = kind === 'wall' ? 1 : 2
  const rate = given ?? oneOf(20, 25, 30, 50, 60, 100, 240)
  const firstMass = byRatio(0.2, 1)
  const masses = [firstMass, firstMass * oneOf(1, byRatio(0.3, 3), byRatio(0.3, 3))].slice(0, count)
  const restitution = kind === 'sticking' ? 0 : kind === 'magnets' ? between(0.9, 1) : between(0.2, 1)
  const usualDrag = oneOf(0, byRatio(0.005, 0.08), byRatio(0.005, 0.08), byRatio(0.005, 0.08))
  const drags = masses.map(() => usualDrag * (kind === 'sticking' ? 1 : between(0.8, 1.2)))
  const viscosity = harder ? between(0, 0.08) : 0
  const contactTime =
    { soft: between(0.1, 0.35), magnets: between(0.15, 0.35), wall: byRatio(0.01, 0.3) }[kind] ?? 0.01

  // Each mover waits, is pushed, and coasts until the contact.
  const [wait, pushTime, coastTime] = [between(0.1, 1), between(0.15, 0.5), between(0.6, 1.5)]
  const speeds = [between(0.3, 0.9), kind === 'head-on' ? -between(0.25, 0.6) : 0]
  const isSmoothPush = random() < 0.5
  const heading = isFlat ? between(0, 2 * Math.PI) : 0
  const way = [Math.cos(heading), Math.sin(heading)]
  const touch = wait + pushTime + coastTime
  const bodies = masses.map((mass) => ({ mass, x: [0, 0], v: [0, 0] }))
  // A puck on an air table never quite rests.
  const drift = isFlat ? [0.004 * gauss(), 0.004 * gauss()] : undefined
  if (drift) bodies[1].v = [...drift]

  const reach = isFlat ? between(0.05, 0.1) : between(0.1, 0.2)
  const slant = heading + (isFlat ? between(-1, 1) : 0)
  const stopAfter = between(0.6, 1.6)
  const end = touch + contactTime + stopAfter + between(0, 1)
  const reduced = count === 1 ? masses[0] : (masses[0] * masses[1]) / (masses[0] + masses[1])

  const samples = []
  let [contact, atTouch, atParting, shift, stops] = [undefined, undefined, undefined, [0, 0], undefined]
  let [impulse, moment] = [0, 0]
  const impulseVector = [0, 0]
  const phase = random() / rate
  const copy = (time) => ({ time, bodies: bodies.map(({ x, v }) => ({ x: [...x], v: [...v] })) })
  for (let time = 0; time < end; time += STEP) {
    const due = phase + samples.length / rate
    if (due < time + STEP)
      samples.push({
        time: due,
        places: bodies.map(({ x, v }) => x.map((part, i) => part + v[i] * (due - time)))
      })
    const forces = bodies.map(() => [0, 0])
    const pushed = (time - wait) / pushTime
    if (pushed > 0 && pushed < 1) {
      const shape = isSmoothPush ? (Math.PI / 2) * Math.sin(Math.PI * pushed) : 1
      bodies.forEach(({ mass }, b) =>
        way.forEach((part, i) => (forces[b][i] += (mass * speeds[b] * shape * part) / pushTime))
      )
    }

    // The second body is put where the first will just touch it now.
    if (!atTouch && time >= touch) {
      const normal = [Math.cos(slant), Math.sin(slant)]
      const target = bodies[0].x.map((part, i) => part + reach * normal[i])
      if (count === 2) {
        shift = target.map((part, i) => part - bodies[1].x[i])
        bodies[1].x = target
        for (const { places } of samples) places[1] = places[1].map((part, i) => part + shift[i])
      }
      const closing = normal.reduce(
        (total, part, i) => total + part * (bodies[0].v[i] - (bodies[1]?.v[i] ?? 0)),
        0
      )
      const duration = isFlat ? 0.002 : contactTime
      const stiffness = reduced * (Math.PI / duration) ** 2
      contact = { normal, target, stiffness, closing, depth: (closing * duration) / Math.PI }
      atTouch = copy(time)
    }
    if (contact && !atParting) {
      const { target, stiffness, closing, depth } = contact
      const other = bodies[1] ?? { x: target, v: [0, 0] }
      const apart = other.x.map((part, i) => part - bodies[0].x[i])
      const normal = isFlat ? apart.map((part) => part / Math.hypot(...apart)) : contact.normal
      const along = (of) => normal.reduce((total, part, i) => total + part * of(i), 0)
      const squeeze = reach - along((i) => other.x[i] - bodies[0].x[i])
      const rateOfSqueeze = along((i) => bodies[0].v[i] - other.v[i])
      const isUnloading = rateOfSqueeze <= 0
      // Magnets push ever more steeply. A bumper gives back e² of what it took.
      const loading =
        kind === 'magnets'
          ? (2 * reduced * closing ** 2 * squeeze ** 3) / (2 * depth) ** 4
          : stiffness * squeeze
      const force = loading * (isUnloading ? restitution ** 2 : 1)
      if (isUnloading && (squeeze <= 0 || restitution === 0)) {
        if (restitution === 0)
          bodies[1].v = bodies[0].v = bodies[0].v.map(
            (part, i) => (masses[0] * part + masses[1] * bodies[1].v[i]) / (masses[0] + masses[1])
          )
        atParting = copy(time)
      } else {
        normal.forEach((part, i) => {
          forces[0][i] -= force * part
          if (count === 2) forces[1][i] += force * part
          impulseVector[i] += force * part * STEP
        })
        impulse += force * STEP
        moment += force * STEP * time
      }
    }

    // The fastest meets an end stop, and takes along any cart that is stuck to it.
    if (atParting && !stops && time > atParting.time + stopAfter) {
      const fastest = bodies.reduce((a, b) => (Math.hypot(...b.v) > Math.hypot(...a.v) ? b : a))
      stops = {
        bodies: restitution === 0 ? bodies : [fastest],
        v: [...fastest.v],
        time,
        lasts: byRatio(0.01, 0.15),
        bounce: between(0, 0.9)
      }
    }
    if (stops && time < stops.time + stops.lasts) {
      const shape = (Math.PI / 2 / stops.lasts) * Math.sin((Math.PI * (time - stops.time)) / stops.lasts)
      for (const body of stops.bodies)
        stops.v.forEach(
          (part, i) => (forces[bodies.indexOf(body)][i] -= body.mass * part * (1 + stops.bounce) * shape)
        )
    }

    bodies.forEach((body, b) => {
      const v = body.v.map((part, i) => part + (forces[b][i] / body.mass) * STEP)
      const speed = Math.hypot(...v)
      const isAdrift = drift && b === 1 && !atTouch
      const kept = speed && !isAdrift ? Math.max(0, 1 - ((drags[b] + viscosity * speed) * STEP) / speed) : 1
      body.v = v.map((part) => part * kept)
      body.x = body.x.map((part, i) => part + body.v[i] * STEP)
    })
  }

  // The truth: the coasting on each side, carried on to the middle of the impulse.
  const time = moment / impulse
  const carried = ({ time: from, bodies }, isBefore) =>
    bodies.map(({ v }, b) => {
      const speed = Math.hypot(...v)
      const slowing = drift && b === 1 && isBefore ? 0 : drags[b] + viscosity * speed
      return v.map((part) => (speed > 1e-9 ? part * (1 - (slowing * (time - from)) / speed) : 0))
    })
  const [before, after] = [carried(atTouch, true), carried(atParting ?? atTouch, false)]
  const closingOf = ([first, second = [0, 0]]) =>
    impulseVector.reduce((total, part, i) => total + part * (first[i] - second[i]), 0)

  // What the sensors make of it.
  const noise = byRatio(1e-4, 1.5e-3)
  const [missing, strays, tick] = [
    oneOf(0, 0, 0.02, 0.1),
    oneOf(0, 0, 0, 0.01),
    oneOf(1e-5, 1e-5, 1e-4, noise)
  ]
  const memory = harder ? between(0, 0.6) : 0
  const isReversed = !isFlat && count === 2 && random() < 0.5
  const sharedZero = [between(-1, 1), between(-1, 1)]
  const measured = masses.map((_, b) => {
    const [sign, ownZero, own] = [isReversed && b === 1 ? -1 : 1, between(-1, 1), noise * between(0.7, 1.4)]
    const isLost = samples.map(() => random() < missing)
    const axes = (isFlat ? [0, 1] : [0]).map((i) => {
      let error = own * gauss()
      return Float64Array.from(samples, ({ places }, row) => {
        error = memory * error + Math.sqrt(1 - memory ** 2) * own * gauss()
        const slip = random() < strays ? between(0.02, 0.3) : 0
        const value = sign * places[b][i] + (isFlat ? sharedZero[i] : ownZero) + error + slip
        return isLost[row] ? NaN : tick * Math.round(value / tick)
      })
    })
    return { name: `Body ${b + 1}`, axes }
  })
  return {
    motion: { times: Float64Array.from(samples, ({ time }) => time), bodies: measured },
    ...{ kind, masses, isReversed, rate, noise, contactTime },
    truth: {
      time,
      before,
      after,
      drags,
      restitution: -closingOf(after) / closingOf(before),
      touch,
      parting: atParting?.time,
      release: wait + pushTime,
      endStop: stops?.time
    }
  }
}
