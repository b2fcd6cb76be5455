/**
 * The textbook event loop, with no grid, queue or local times: move every ball, and try every pair.
 * It knows gravity and the arena's sides, and shares no code with the engine.
 */
export function bruteForce(scene, collisions) {
  const { count, radius, mass, restitution, fixedRestitution } = scene.balls
  const { width, height, boundary } = scene.arena
  const [size, g] = [[width, height], scene.gravity]
  const x = Array.from({ length: count }, (_, i) => [...scene.balls.state.subarray(4 * i, 4 * i + 2)])
  const v = Array.from({ length: count }, (_, i) => [...scene.balls.state.subarray(4 * i + 2, 4 * i + 4)])
  const images = boundary === 'periodic' ? [-1, 0, 1] : [0]
  const events = []

  function* candidates(i) {
    for (let j = 0; j < i; j++) {
      for (const m of images) {
        for (const n of images) yield pair(i, j, [m * width, n * height])
      }
    }
    for (const axis of boundary === 'walls' ? [0, 1] : []) {
      yield side(i, axis, x[i][axis] - radius[i], 1)
      yield side(i, axis, size[axis] - radius[i] - x[i][axis], -1)
    }
  }

  function pair(i, j, shift) {
    const apart = () => [0, 1].map((k) => x[j][k] + shift[k] - x[i][k])
    const [d, u] = [apart(), [0, 1].map((k) => v[j][k] - v[i][k])]
    const [a, b] = [u[0] ** 2 + u[1] ** 2, d[0] * u[0] + d[1] * u[1]]
    const root = Math.sqrt(b * b - a * (d[0] ** 2 + d[1] ** 2 - (radius[i] + radius[j]) ** 2))
    function resolve() {
      const n = apart().map((part) => part / Math.hypot(...apart()))
      const [u1, u2] = [i, j].map((k) => v[k][0] * n[0] + v[k][1] * n[1])
      const [m1, m2, e] = [mass[i], mass[j], Math.min(restitution[i], restitution[j])]
      const after1 = (m1 * u1 + m2 * u2 - e * m2 * (u1 - u2)) / (m1 + m2)
      const after2 = (m1 * u1 + m2 * u2 + e * m1 * (u1 - u2)) / (m1 + m2)
      v[i] = v[i].map((part, k) => part + (after1 - u1) * n[k])
      v[j] = v[j].map((part, k) => part + (after2 - u2) * n[k])
    }
    return { wait: b < 0 && root > 0 ? (-b - root) / a : Infinity, balls: [j, i], resolve }
  }

  function side(i, axis, gap, inwards) {
    const [speed, pull] = [inwards * v[i][axis], inwards * g[axis]]
    const wait = pull === 0 ? -gap / speed : (-speed - Math.sqrt(speed * speed - 2 * pull * gap)) / pull
    const resolve = () => (v[i][axis] *= -Math.min(scene.arena.restitution, fixedRestitution[i]))
    return { wait: wait > 0 && speed + pull * wait < 0 ? wait : Infinity, balls: [i], resolve }
  }

  for (let time = 0; events.length < collisions && time < 20;) {
    // Short strides keep every pair that can meet within one image of each other.
    let next = { wait: 0.05 }
    for (let i = 0; i < count; i++)
      for (const event of candidates(i)) if (event.wait < next.wait) next = event
    time += next.wait
    for (let i = 0; i < count; i++) {
      x[i] = x[i].map((part, k) => part + v[i][k] * next.wait + 0.5 * g[k] * next.wait ** 2)
      v[i] = v[i].map((part, k) => part + g[k] * next.wait)
    }
    next.resolve?.()
    if (next.resolve) events.push({ time, balls: next.balls, after: next.balls.map((k) => v[k].slice()) })
    if (boundary === 'periodic')
      x.forEach((place, i) => (x[i] = place.map((part, k) => (part + size[k]) % size[k])))
  }
  return events
}
