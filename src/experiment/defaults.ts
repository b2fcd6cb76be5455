import type { Arena, Experiment, Physics } from './experiment'

export const DEFAULT_ARENA: Arena = { width: 4, height: 2, origin: [0, 0], boundary: 'walls' }

export const DEFAULT_PHYSICS: Physics = {
  restitution: 1,
  wallRestitution: 1,
  gravity: [0, 0],
  density: 10,
  stick: false,
  track: false
}

export const EMPTY_EXPERIMENT: Experiment = {
  title: '',
  notes: '',
  arena: DEFAULT_ARENA,
  physics: DEFAULT_PHYSICS,
  balls: [],
  walls: [],
  pegs: [],
  joined: [],
  bursts: []
}
