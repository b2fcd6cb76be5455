import { withSetup, type Experiment, type Setup } from '../experiment'
import { brokenRule } from '../setup/rules'
import type { Adjusted } from './outcome'

/** Makes an edited experiment keep the rules between its settings. What the edit has brought in holds. */
export function reconciled(edited: Experiment, before: Setup): Adjusted {
  const rule = brokenRule(edited)
  if (!rule) return { experiment: edited, adjustments: [] }
  const { feature, rulesOut, needs, reason } = rule
  const adds = needs?.add && !needs.find(before)
  const older = rulesOut && !(feature.find(before) && !rulesOut.find(before)) ? rulesOut : feature
  const [setup, news] = adds ? [needs.add!(edited), needs.added] : [older.drop(edited), older.dropped]
  const { experiment, adjustments } = reconciled(withSetup(edited, setup), before)
  return { experiment, adjustments: [`${news}: ${reason}.`, ...adjustments] }
}
