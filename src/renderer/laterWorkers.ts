// The script of the other workers, which is fetched when one of them is wanted.
import './assignment/assignmentWorker'
import './export/worker/exportWorker'
import './files/fileWorker'
import './lab/checkWorker'
import './state/editing/editWorker'
