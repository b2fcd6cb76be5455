// The one script of all the page's workers.
import '../../renderer/firstWorkers'
import '../../renderer/laterWorkers'
