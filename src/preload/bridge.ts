/** All that the window can ask of the desktop, as `window.carom`. The page neither gives nor gets a path. */
export type Bridge = Omit<Calls, 'readDroppedPath'> & {
  readDroppedFile(file: File): ReturnType<Calls['readDroppedPath']>
  /** Listens until the returned function is called. */
  on<Name extends keyof Notices>(name: Name, listener: Notices[Name]): () => void
}

/** From the window to the main process. */
export interface Calls {
  /** Replaces the native menus. It is cheap when only `enabled` or `checked` changed. */
  setMenu(items: readonly MenuItem[]): Promise<void>
  /** What the title bar shows, and whether closing must ask first. */
  setStatus(status: DocumentStatus): Promise<void>
  askAboutChanges(): Promise<ChangesAnswer>
  /** Reads the file named on the command line, if there is one. */
  readLaunchFile(): Promise<OfferedFile | FileProblem | undefined>
  /** Asks for a file and reads it. Undefined if the user cancelled. */
  chooseFile(kind: FileKind): Promise<OfferedFile | FileProblem | undefined>
  /** Only the preload script calls this, with the path of a `File` that the system gave the page. */
  readDroppedPath(path: string): Promise<OfferedFile | FileProblem>
  /** Makes an offered file the one that Save writes to; without an id, or for an import, the window has no file. */
  adoptFile(id?: number): Promise<void>
  /** Resolves once the file is on disk. Undefined if the user cancelled. */
  saveFile(
    bytes: Uint8Array,
    options: { chooseName: boolean }
  ): Promise<{ name: string } | FileProblem | undefined>
  /**
   * Asks where an export is to go, and begins it there. Nothing appears under that name, and an old file
   * stays whole, until it is finished. Undefined if the user cancelled. `subject` goes in the suggested name.
   */
  beginExport(format: ExportFormat, subject: string): Promise<{ name: string } | FileProblem | undefined>
  /** Adds to the export's end, or else writes at a position in it. */
  writeExport(bytes: Uint8Array, position?: number): Promise<FileProblem | undefined>
  /** Writes the page as the export, as its print styles lay it out. */
  printExport(): Promise<FileProblem | undefined>
  finishExport(): Promise<FileProblem | undefined>
  /** Does nothing once the export is finished. */
  discardExport(): Promise<void>
  /** Closes without asking. */
  closeWindow(): Promise<void>
  /** Does what the close button does. */
  requestClose(): Promise<void>
  copyText(text: string): Promise<void>
  readClipboard(): Promise<string>
  /** A zoom of 1 is the normal size. */
  setAppearance(appearance: { theme: 'system' | 'light' | 'dark'; zoom: number }): Promise<void>
}

/** From the main process to the window. */
export interface Notices {
  /** The menu item with this id was clicked. */
  command(id: string): void
  /** The user wants to close the window, and to save first. */
  saveAndClose(): void
  /** The user wants to close the window, but a field may hold a change that is not in the document yet. */
  finishTypingAndClose(): void
}

export interface MenuItem {
  readonly id: string
  readonly label: string
  /** The title of its menu, or `File › Export` for one within another. All come in order of first mention. */
  readonly menu: string
  /** A line parts one section from the next. */
  readonly section: string
  /** In Electron's notation, such as `CmdOrCtrl+Shift+S`. The menu shows it; the window handles the key. */
  readonly accelerator?: string
  readonly enabled: boolean
  /** Present for an item that is on or off. */
  readonly checked?: boolean
}

export interface DocumentStatus {
  /** The experiment's own title, which names the window until it has a file. */
  readonly title: string
  readonly edited: boolean
  readonly typing: boolean
}

/** Which files a dialog lists at first. */
export type FileKind = 'experiment' | 'import'

export type ExportFormat = 'csv' | 'png' | 'pdf' | 'mp4' | 'xyz'

export type ChangesAnswer = 'save' | 'discard' | 'cancel'

export interface OfferedFile {
  readonly id: number
  readonly name: string
  readonly bytes: Uint8Array
}

export interface FileProblem {
  readonly name: string
  readonly problem: string
}

export const CALL_CHANNEL = 'call'

declare global {
  interface Window {
    readonly carom: Bridge
  }
}
