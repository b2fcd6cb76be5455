import type { Stepping } from '../physics/scene'
import type { Arena, Experiment, Physics, View } from './experiment'
import { mapValues } from './setup/field'
import { KINDS } from './setup/kinds'
import { defaultsOf } from './setup/settings'

/** A file must give the size. This is a new experiment's. */
export const DEFAULT_ARENA: Arena = {
  width: 4,
  height: 2,
  ...defaultsOf<Omit<Arena, 'width' | 'height'>>('arena')
}
export const DEFAULT_PHYSICS = defaultsOf<Physics>('physics')
export const DEFAULT_STEPPING = defaultsOf<Stepping>('stepped')
export const DEFAULT_VIEW: View = { hideResults: false, simple: false }

export const NO_OBJECTS = { ...mapValues(KINDS, () => []), joined: [] }

export const EMPTY_EXPERIMENT: Experiment = {
  title: '',
  notes: '',
  arena: DEFAULT_ARENA,
  physics: DEFAULT_PHYSICS,
  stepped: DEFAULT_STEPPING,
  view: DEFAULT_VIEW,
  ...NO_OBJECTS,
  sheet: {},
  runs: [],
  sweeps: []
}
