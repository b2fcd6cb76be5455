import { checkCode } from '../../experiment/code/check/checkCode'
import { loadSandbox } from '../../experiment/code/startRun'
import { serve } from '../workers/serve'

const check = async (source: string, inPixels?: boolean) => checkCode(await loadSandbox(), source, inPixels)

export type CheckWorker = typeof check

serve('checkWorker', check)
