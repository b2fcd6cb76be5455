import { Component, useEffect, useState, type ReactNode } from 'react'
import { saveExperiment } from './files/saving'
import { FIRST_LAYOUT } from './state/layout'
import { Button } from './ui/Button'
import { Notices } from './ui/Notices'
import { useStore, useWorkspace } from './ui/useWorkspace'
import type { Workspace } from './workspace/workspace'
import './Safeguard.css'

interface Props {
  workspace: Workspace
  children: ReactNode
}

/** Stands in for a window that could not be drawn. The document and the menus are outside React, and live on. */
export class Safeguard extends Component<Props, { fault?: string }> {
  override state: { fault?: string } = {}

  static getDerivedStateFromError = (error: unknown) => ({ fault: String(error) })

  private readonly tryAgain = () => {
    // The tabs on show are remembered, so one that fails would do so at every start.
    this.props.workspace.app.layout.set(FIRST_LAYOUT)
    this.setState({ fault: undefined })
  }

  override render(): ReactNode {
    const { fault } = this.state
    return fault === undefined ? this.props.children : <Fault fault={fault} tryAgain={this.tryAgain} />
  }
}

function Fault({ fault, tryAgain }: { fault: string; tryAgain(): void }) {
  const { app, document } = useWorkspace()
  const { experiment, past } = useStore(document)
  const [faulty] = useState(experiment)
  // Undo, or another experiment, may well take the cause away.
  useEffect(() => void (experiment === faulty || tryAgain()), [experiment, faulty, tryAgain])
  return (
    <main className="safeguard">
      <h1>Carom could not draw this window</h1>
      <p>Your experiment is intact, and the menus still work.</p>
      <div className="row">
        <Button label="Save" variant="primary" onPress={() => saveExperiment(app, { chooseName: false })} />
        {past.length > 0 && <Button label="Undo the last change" variant="outline" onPress={document.undo} />}
        <Button label="Try again" variant="outline" onPress={tryAgain} />
      </div>
      <code>{fault}</code>
      <Notices />
    </main>
  )
}
