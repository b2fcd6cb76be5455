import { app } from 'electron'
import * as z from 'zod'
import { createStore } from 'zustand/vanilla'
import { remembered } from '../remembered'

const MOST_RECENT = 10

const list = remembered('recent.json', z.array(z.string()))

/** The latest comes first. */
export const recentStore = createStore<{ readonly paths: readonly string[] }>(() => ({
  paths: list.read() ?? []
}))

function setRecent(paths: string[]): void {
  recentStore.setState({ paths })
  list.write(paths)
}

const allBut = (path: string) => recentStore.getState().paths.filter((other) => other !== path)

export function addRecentFile(path: string): void {
  if (recentStore.getState().paths[0] === path) return
  setRecent([path, ...allBut(path)].slice(0, MOST_RECENT))
  app.addRecentDocument(path)
}

export const forgetRecentFile = (path: string): void => setRecent(allBut(path))

export function clearRecentFiles(): void {
  setRecent([])
  app.clearRecentDocuments()
}
