import type { Experiment } from '../../experiment/experiment'
import { experimentToBytes } from '../files/convert'
import { exportFile } from '../files/exportFile'
import type { Workspace } from '../workspace/workspace'

/** Writes a hand-out or a hand-in, and leaves the open document as it is. */
export const exportCopy = ({ app }: Workspace, subject: string, copy: Experiment): Promise<void> =>
  exportFile(app, 'carom', subject, async ({ signal, write }) => write(await experimentToBytes(copy, signal)))
