import { Checking } from '../../lab/checking'
import { useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'

const CHECKS = new WeakMap<Workspace, Checking>()

/** Few experiments have code, so a workspace gets its check only once the Code tab asks. */
export function useChecking(): Checking {
  const workspace = useWorkspace()
  if (!CHECKS.has(workspace)) CHECKS.set(workspace, new Checking(workspace))
  return CHECKS.get(workspace)!
}
