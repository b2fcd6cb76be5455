// The workers that run an experiment. Every visit to the site fetches them.
import './lab/labWorker'
import './run/worker/overlapWorker'
import './run/worker/previewWorker'
import './run/worker/runWorker'

export const FIRST_WORKERS = ['labWorker', 'overlapWorker', 'previewWorker', 'runWorker']
