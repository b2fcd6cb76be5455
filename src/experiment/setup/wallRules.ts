// What walls that act need, and what they rule out.
import {
  LINKS,
  ofSetting,
  ofWalls,
  SIDES,
  SOFT,
  STEPS,
  STICKING,
  TRACK,
  WRAPPING,
  type Feature,
  type Rule
} from './features'
import type { Wall } from './wall'

const DRIVEN = ofWalls(['motion'], 'No wall is driven now')
const PISTON = ofWalls(['mass', 'force', 'speed'], 'No wall is a free piston now')
const THERMAL = ofWalls(['temperature'], 'No wall is hot or cold now')
const TAKEN_AWAY = ofWalls(['until'], 'No wall is taken away now')
const THERMAL_SIDES = ofSetting(
  'arena',
  'temperature',
  Boolean,
  undefined,
  'The sides have no temperature now'
)

const leavesTheTrack = ({ motion, mass, from, to }: Wall) =>
  mass ? from[0] !== to[0] : Boolean((motion?.velocity ?? motion?.amplitude)?.[1])

const CROSSWISE: Feature = {
  find({ walls }) {
    const index = walls.findIndex(leavesTheTrack)
    return index >= 0 && ['walls', index, walls[index].mass ? 'mass' : 'motion']
  },
  drop: (setup) => ({
    ...setup,
    walls: setup.walls.map((wall) => {
      const { motion, mass, force, speed, ...still } = wall
      return leavesTheTrack(wall) ? still : wall
    })
  }),
  dropped: 'Walls that moved along y now stand still'
}

const WITH_SIDES = { needs: SIDES, remedy: 'Set arena.boundary to "walls".' }

const each = (features: Feature[], rule: Omit<Rule, 'feature'>): Rule[] =>
  features.map((feature) => ({ feature, ...rule }))

export const WALL_RULES: readonly Rule[] = [
  ...each([DRIVEN, PISTON, THERMAL, THERMAL_SIDES, TAKEN_AWAY], {
    rulesOut: STEPS,
    reason: 'frame by frame, walls only stand still',
    remedy: 'Set physics.solver to "exact".'
  }),
  { feature: PISTON, ...WITH_SIDES, reason: 'a free piston needs sides to stop it' },
  { feature: THERMAL_SIDES, ...WITH_SIDES, reason: 'only walls can be hot or cold' },
  {
    feature: DRIVEN,
    rulesOut: WRAPPING,
    reason: 'a moving wall cannot wrap around',
    remedy: 'Set arena.boundary to "walls" or "open".'
  },
  {
    feature: CROSSWISE,
    rulesOut: TRACK,
    reason: 'on a track, a wall can move only along x',
    remedy: 'Give its motion no y part, or make the piston upright.'
  },
  ...each([THERMAL, THERMAL_SIDES], {
    rulesOut: STICKING,
    reason: 'a hot or cold wall sends off single balls, not groups',
    remedy: 'Do without physics.stick and joined.'
  }),
  ...each([DRIVEN, PISTON, THERMAL, THERMAL_SIDES], {
    rulesOut: SOFT,
    reason: 'a wall that moves or has a temperature is rigid',
    remedy: 'Do without physics.stiffness.'
  }),
  ...each([DRIVEN, PISTON], {
    rulesOut: LINKS,
    reason: 'a moving wall cannot meet linked balls',
    remedy: 'Do without links.'
  })
]
