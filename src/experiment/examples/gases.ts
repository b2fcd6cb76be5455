import { example } from './example'

const MOLECULE = { pattern: 'gas', radius: 0.025, mass: 0.01 } as const
/** The kT, in J, at which such a molecule's root mean square speed is 1 m/s. */
const WARM = 0.005

export const GASES = [
  example({
    title: 'Ideal gas',
    summary: 'All start at one speed.',
    about: '400 small balls all start at 1 m/s. What do collisions do to their speeds?',
    expect:
      'The kinetic energy stays 2 J, and is shared out at random. ' +
      'Within a few seconds the speeds settle into the Maxwell–Boltzmann spread: ' +
      'their mean is about 0.89 m/s, and about 37% are faster than at the start.',
    try: 'Add gravity of 1 m/s² downwards. The gas thins with height, like the air: over 65% is in the lower half.',
    file: {},
    fills: [{ ...MOLECULE, radius: 0.018, count: 400, speed: 1 }]
  }),
  example({
    title: 'Brownian motion',
    summary: 'A grain among molecules.',
    about:
      'A grain, 25 times as heavy as a molecule, starts at rest in a gas. ' +
      'Click it, switch on Show › Trails, and play. What path does it take?',
    expect:
      'Its trail is a random walk, which strays far less than it travels. ' +
      'In time it has the same mean kinetic energy as one molecule, about 0.005 J. ' +
      'So its root mean square speed is a fifth of theirs, about 0.2 m/s.',
    try: 'Make the grain 1 kg. Its mean energy is the same, so that speed falls to about 0.1 m/s.',
    // A larger grain would wander so little that it hid its own trail.
    file: { balls: [{ name: 'Grain', position: [2, 1], radius: 0.1, mass: 0.25, kind: 'grain' }] },
    fills: [{ ...MOLECULE, radius: 0.018, count: 400, temperature: WARM, kind: 'molecule' }]
  }),
  example({
    title: 'Diffusion',
    summary: 'Two gases, side by side.',
    about:
      'Two gases that differ only in colour start side by side. A free molecule would cross the box in 4 s. ' +
      'How long do they take to mix?',
    expect:
      'Collisions make mixing slow. After 10 s about 23% have changed sides, and after 100 s about 50%.',
    try: 'Select all the balls and set their radius to 0.005 m. With fewer collisions, over 35% have changed sides after 10 s.',
    file: {},
    fills: ['left', 'right'].map((kind, half) => ({
      ...MOLECULE,
      count: 200,
      temperature: WARM,
      kind,
      seed: 1 + half,
      region: { left: 2 * half, bottom: 0, right: 2 * half + 2, top: 2 }
    }))
  }),
  example({
    title: 'Granular cooling',
    summary: 'A gas of inelastic grains.',
    about:
      '1000 grains have a restitution of 0.97, in an arena that wraps around. How does their energy change?',
    expect:
      'Slower grains collide less often, so the cooling slows too. By Haff’s law, E = E₀ / (1 + t/τ)² with ' +
      'τ = 4.1 s: a quarter of the energy is left after τ, and a ninth after twice that.',
    try: 'Set the restitution between balls to 0.6. Crowded places cool first, and by 20 s the grains have gathered in clumps.',
    file: { arena: { width: 4, height: 2, boundary: 'periodic' }, physics: { restitution: 0.97 } },
    fills: [{ ...MOLECULE, radius: 0.02, count: 1000, temperature: WARM }]
  })
]
