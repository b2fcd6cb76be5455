// The script of the workers that run an experiment. Every visit to the site fetches it.
import './lab/labWorker'
import './run/worker/overlapWorker'
import './run/worker/previewWorker'
import './run/worker/runWorker'
