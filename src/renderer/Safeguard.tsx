import { Component, type ReactNode } from 'react'
import { saveExperiment } from './files/saving'
import { documentStore, undo } from './state/document'
import { layoutStore } from './state/layout'
import { Button } from './ui/Button'
import { Notices } from './ui/Notices'
import './Safeguard.css'

/** Stands in for a window that could not be drawn. The document and the menus are outside React, and live on. */
export class Safeguard extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {}
  private stopWatching?: () => void

  static getDerivedStateFromError = (error: unknown) => ({ fault: String(error) })

  private readonly tryAgain = () => {
    // The tabs on show are remembered, so one that fails would do so at every start.
    layoutStore.setState(layoutStore.getInitialState())
    this.setState({ fault: undefined })
  }

  override componentDidMount(): void {
    // Undo, or another experiment, may well take the cause away.
    this.stopWatching = documentStore.subscribe(
      (now, before) => this.state.fault && now.experiment !== before.experiment && this.tryAgain()
    )
  }

  override componentWillUnmount(): void {
    this.stopWatching?.()
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children
    return (
      <main className="safeguard">
        <h1>Carom could not draw this window</h1>
        <p>Your experiment is intact, and the menus still work.</p>
        <div className="safeguard-buttons">
          <Button label="Save" variant="primary" onPress={() => saveExperiment({ chooseName: false })} />
          {documentStore.getState().past.length > 0 && (
            <Button label="Undo the last change" variant="outline" onPress={undo} />
          )}
          <Button label="Try again" variant="outline" onPress={this.tryAgain} />
        </div>
        <code>{this.state.fault}</code>
        <Notices />
      </main>
    )
  }
}
