// The other workers, which are fetched when one of them is wanted.
import './assignment/assignmentWorker'
import './export/worker/exportWorker'
import './files/fileWorker'
import './lab/checkWorker'
import './state/editing/editWorker'
