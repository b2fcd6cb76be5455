import { readExperiment } from '../../../src/experiment/readExperiment'
import { toScene } from '../../../src/experiment/toScene'

export const TABLE = { gravity: 10, friction: 0.2, rollingFriction: 0.01, spinDecay: 10 }
export const BALL = { position: [1, 1], radius: 0.1, mass: 2 }

/** Solid balls that can turn, with μ = 0.2 for everything. */
export const roughExperiment = ({ physics = {}, ...file }) =>
  readExperiment(
    JSON.stringify({
      ...{ format: 'carom', version: 2, arena: { width: 4, height: 2 }, ...file },
      physics: { spin: true, friction: 0.2, wallFriction: 0.2, ...physics }
    })
  )

export const rough = (file) => toScene(roughExperiment(file))

export const onTable = (balls, more = {}) => rough({ balls, table: TABLE, ...more })

/** It is let go on the floor with no spin, at 1.4 m/s, and rolls after 0.2 s at 1 m/s. */
export const bowling = () =>
  rough({ physics: { gravity: [0, -10] }, balls: [{ ...BALL, position: [1, 0.1], velocity: [1.4, 0] }] })
