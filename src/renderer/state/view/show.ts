import { persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

const DEFAULTS = {
  velocities: true,
  momenta: false,
  values: true,
  trails: false,
  centreOfMass: false,
  momentumDiagram: false,
  /** At a collision: each velocity's normal and tangent parts, and the impulses. */
  parts: true,
  impulses: true,
  /** While editing: the paths up to the first contact, and those after it. */
  preview: true,
  laterPaths: false
}

export type Shown = Readonly<typeof DEFAULTS>

/** What the canvas draws besides the objects themselves. */
export const showStore = createStore<Shown>()(persist(() => DEFAULTS, { name: 'show' }))
