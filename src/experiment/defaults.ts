import type { Stepping } from '../physics/scene'
import type { Arena, Experiment, Physics, View } from './experiment'

export const DEFAULT_ARENA: Arena = { width: 4, height: 2, origin: [0, 0], boundary: 'walls' }

export const DEFAULT_PHYSICS: Physics = {
  solver: 'exact',
  restitution: 1,
  wallRestitution: 1,
  gravity: [0, 0],
  density: 10,
  stick: false,
  track: false
}

export const DEFAULT_STEPPING: Stepping = {
  timeStep: 1 / 60,
  response: 'impulse',
  positionCorrection: true,
  approachTest: true
}

export const DEFAULT_VIEW: View = { hideResults: false, simple: false }

export const EMPTY_EXPERIMENT: Experiment = {
  title: '',
  notes: '',
  arena: DEFAULT_ARENA,
  physics: DEFAULT_PHYSICS,
  stepped: DEFAULT_STEPPING,
  view: DEFAULT_VIEW,
  balls: [],
  walls: [],
  pegs: [],
  joined: [],
  bursts: [],
  sheet: {},
  runs: [],
  sweeps: []
}
