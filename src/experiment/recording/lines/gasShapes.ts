import { DensityProfile, type Profile } from '../../../physics/measure/densityProfile'
import type { Group } from '../../../physics/measure/heat'
import { PairCorrelation, type Correlation } from '../../../physics/measure/pairCorrelation'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import { SpeedHistogram } from '../../../physics/measure/speedHistogram'
import type { Scene } from '../../../physics/scene'

/** Each is half of the next, so that the run need not be measured again for another. */
export const BIN_CHOICES = [10, 20, 40, 80]
export const USUAL_BINS = 40

export interface Shapes {
  /** By group, in the most bins. `withBins` gives fewer. */
  readonly meanSpeeds: readonly SpeedDistribution[]
  readonly profiles: readonly Profile[]
  /** Of all the balls. */
  readonly correlation: Correlation | undefined
}

/** How a gas is spread in speed, in height and round each ball. Every sample counts alike. */
export class GasShapes {
  private readonly speeds: SpeedHistogram
  private readonly density: DensityProfile
  private readonly pairs: PairCorrelation

  constructor(scene: Scene, groups: readonly Group[]) {
    this.speeds = new SpeedHistogram(scene, groups)
    this.density = new DensityProfile(scene, groups)
    this.pairs = new PairCorrelation(scene)
  }

  sample(state: Float64Array): void {
    for (const meter of [this.speeds, this.density, this.pairs]) meter.sample(state)
  }

  read(): Shapes {
    return {
      meanSpeeds: this.speeds.read(BIN_CHOICES.at(-1)!),
      profiles: this.density.read(),
      correlation: this.pairs.read()
    }
  }
}

export function withBins(speeds: SpeedDistribution, bins: number): SpeedDistribution {
  const joined = speeds.density.length / bins
  const density = new Float64Array(bins)
  speeds.density.forEach((share, fine) => (density[Math.floor(fine / joined)] += share / joined))
  return { ...speeds, density, binWidth: speeds.binWidth * joined }
}

/** Where each of these bins has its middle. */
export const middlesOf = ({ start, binWidth }: Profile | Correlation, values: Float64Array): Float64Array =>
  values.map((_, bin) => start + (bin + 0.5) * binWidth)
