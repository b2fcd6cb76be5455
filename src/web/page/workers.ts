// The one script of the page's workers. With `import()` in it, the bundler would turn the solver's constants into variables.
import '../../renderer/firstWorkers'
import '../../renderer/laterWorkers'
