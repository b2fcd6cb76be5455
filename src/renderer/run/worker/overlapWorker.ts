import { obstructionOf } from '../../../experiment/edits/room/obstruction'
import { serve } from '../../workers/serve'

const overlapWorker = { obstructionOf }

export type OverlapWorker = typeof overlapWorker
serve('overlapWorker', overlapWorker)
