import { withSetup, type Setup } from '../../experiment/experiment'
import { ExperimentError, orFault } from '../../experiment/fault'
import { isSameTrial } from '../../experiment/setup/alike'
import { planSweep, type SweepRequest } from '../../experiment/sweep/plan'
import type { Result } from '../../experiment/sweep/results'
import { solveFor, type Solved } from '../../experiment/sweep/solveFor'
import { withVariable, type Variable } from '../../experiment/sweep/variables'
import type { Editing, Edits } from '../state/editing/edits'
import { Store } from '../state/store'
import { LabJob } from './labJob'

const FAILURE = 'That could not be solved for.'

export interface Answer extends Solved, Pick<SweepRequest, 'from' | 'to'> {
  readonly variable: Variable
  readonly result: Result
  readonly wanted: number
  /** Why the first run that gave no result gave none. */
  readonly gap?: string
}

export class Solving extends LabJob {
  readonly view = new Store<{ readonly wanted: number; readonly answer?: Answer }>({ wanted: 0 })
  /** The set-up that was solved, and those that its solutions have been put in. */
  private setups: Setup[] = []

  constructor(private readonly workspace: Editing & { readonly edits: Edits }) {
    super(workspace, FAILURE)
  }

  /** Whether the answer is still one for this set-up. */
  holdsFor(setup: Setup): boolean {
    return this.setups.some((solved) => isSameTrial(solved, setup))
  }

  async solve(request: SweepRequest): Promise<void> {
    const { document, notices } = this.editing
    const { experiment } = document
    const { wanted } = this.view.state
    const { from, to } = request
    const plan = orFault(() => planSweep(experiment, request))
    if (plan instanceof ExperimentError) return notices.error(FAILURE, plan.message)
    this.view.set({ answer: undefined })
    let gap: string | undefined
    const solved = await this.run(1, async ([lab], report) => {
      await lab.prepare(plan)
      async function read(value: number) {
        const reading = await lab.read(value)
        gap ??= reading.gap
        return reading.results[0]
      }
      return solveFor(read, [from, to], wanted, report)
    })
    if (!solved) return
    this.setups = [experiment]
    this.view.set({
      answer: { ...solved, variable: plan.variable, result: plan.results[0], wanted, from, to, gap }
    })
  }

  use(value: number): void {
    const { variable } = this.view.state.answer!
    this.workspace.edits.ask('use solution', (experiment) => {
      const setup = withVariable(experiment, variable.id, value)
      this.setups.push(setup)
      return withSetup(experiment, setup)
    })
  }
}
