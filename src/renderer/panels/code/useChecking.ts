import { onceEach } from '../../../experiment/onceEach'
import { Checking } from '../../lab/checking'
import { useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'

const checkingOf = onceEach((workspace: Workspace) => new Checking(workspace))

/** Few experiments have code, so a workspace gets its check only once the Code tab asks. */
export const useChecking = (): Checking => checkingOf(useWorkspace())
