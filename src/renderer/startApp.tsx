import '@fontsource-variable/inter'
import { createRoot } from 'react-dom/client'
import type { Host } from '../host/host'
import { followAssignment } from './assignment/entry'
import { guardEntries } from './commands/entryGuard'
import { listenForKeys } from './commands/keyboard'
import { connectNativeMenu } from './commands/nativeMenu'
import { connectFiles } from './files/connectFiles'
import { announceCollisions } from './panels/explain/announceCollisions'
import { followCollisions } from './panels/explain/followCollisions'
import { Safeguard } from './Safeguard'
import { followAppearance } from './ui/theme'
import { useStore, WorkspaceContext } from './ui/useWorkspace'
import { App } from './workspace/app'
import './ui/base.css'
import './ui/theme.css'
import { MainWindow } from './MainWindow'
import { slowDownForSoftCollisions } from './workspace/slowMotion'

export function startApp(host: Host): void {
  const app = new App(host)
  followAppearance(app)
  guardEntries(app)
  listenForKeys(app)
  connectNativeMenu(app)
  connectFiles(app)
  app.withEachWorkspace(followCollisions)
  app.withEachWorkspace(announceCollisions)
  app.withEachWorkspace(slowDownForSoftCollisions)
  app.withEachWorkspace(followAssignment)
  createRoot(document.getElementById('root')!).render(<Root app={app} />)
  void host.start()
}

function Root({ app }: { app: App }) {
  const { workspace } = useStore(app.current)
  return (
    <WorkspaceContext value={workspace}>
      <Safeguard workspace={workspace}>
        <MainWindow />
      </Safeguard>
    </WorkspaceContext>
  )
}
