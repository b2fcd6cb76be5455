import { tellOfDamage } from './questions'
import type { findCopies, DiskCopy } from './recovery/recoveryCopy'
import { offerUnclaimed, setAside } from './recovery/unclaimed'
import { LabWindow } from './window/labWindow'

/** The one in front comes first. */
const labs: LabWindow[] = []

/** All the windows with experiments in them, and which of them each experiment goes to. */
export const desktop = { labs, newWindow, openInOwnWindow, offerRecovery }

function newWindow(): LabWindow {
  const lab = new LabWindow(desktop)
  labs.unshift(lab)
  const takeOut = () => labs.splice(labs.indexOf(lab), 1)
  lab.window.on('focus', () => labs.includes(lab) && labs.unshift(...takeOut())).on('closed', takeOut)
  return lab
}

const vacantWindow = (): LabWindow => (labs[0]?.document.isVacant ? labs[0] : newWindow())

const windowWith = (path: string | undefined) => labs.find((lab) => path && lab.document.has(path))

function openInOwnWindow(path: string): void {
  const same = windowWith(path)
  if (same) return void same.showAgain(path)
  const lab = vacantWindow()
  void lab.document.bring({ path })
  lab.show()
}

/** What a start of the app asks for, whether it is the first or a later one. */
export function showFiles(paths: readonly string[]): void {
  for (const path of paths) openInOwnWindow(path)
  if (paths.length === 0) (labs[0] ?? newWindow()).show()
}

/** Tells the user of the work that earlier starts left unsaved. */
export async function offerEarlierWork({ copies, damaged }: Awaited<ReturnType<typeof findCopies>>) {
  copies.forEach(setAside)
  if (damaged.length > 0) await tellOfDamage(labs[0].window, damaged)
  if (labs.length > 0) await offerRecovery(labs[0])
}

async function offerRecovery(over: LabWindow): Promise<void> {
  for (const copy of await offerUnclaimed(over.window)) recover(copy)
}

function recover(copy: DiskCopy): void {
  const { path } = copy.snapshot!.state.origin
  // It takes the place of its own file as saved, but of no other unsaved work.
  const same = windowWith(path)
  const lab = same && !same.document.hasUnsavedWork ? same : vacantWindow()
  void lab.document.bring({ copy, path })
  lab.show()
}
