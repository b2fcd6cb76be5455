// The experiment for someone who has only a browser.
import { forSharing } from '../../experiment/assignment/copies'
import { linkTo } from '../../host/link'
import { pageWith } from '../../host/webPage'
import type { Workspace } from '../workspace/workspace'
import { experimentToBytes } from './convert'
import { exportFile } from './exportFile'
import { asItStands } from './saving'

export async function exportPage(workspace: Workspace): Promise<void> {
  const { app } = workspace
  const experiment = forSharing(await asItStands(workspace))
  return exportFile(app, 'html', 'page', async ({ signal, write }) => {
    const [page, file] = await Promise.all([app.host.readWebPage(), experimentToBytes(experiment, signal)])
    await write(new TextEncoder().encode(await pageWith(page, file)))
  })
}

export async function makeLink(
  workspace: Workspace,
  site: string,
  withWork: boolean,
  signal: AbortSignal
): Promise<string> {
  const whole = forSharing(await asItStands(workspace))
  const experiment = withWork ? whole : { ...whole, runs: [], sweeps: [] }
  return linkTo(site, await experimentToBytes(experiment, signal))
}
