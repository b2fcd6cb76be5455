import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_CHANNEL, type Bridge, type Calls } from './bridge'

const call =
  (name: keyof Calls) =>
  (...values: unknown[]) =>
    ipcRenderer.invoke(CALL_CHANNEL, name, ...values)

const bridge: Bridge = {
  start: call('start'),
  setMenu: call('setMenu'),
  setStatus: call('setStatus'),
  newWindow: call('newWindow'),
  askAboutChanges: call('askAboutChanges'),
  askToStop: call('askToStop'),
  chooseFile: call('chooseFile'),
  openDroppedFiles: (files) => call('openDroppedPaths')(files.map((file) => webUtils.getPathForFile(file))),
  readFile: call('readFile'),
  adopt: call('adopt'),
  addParts: call('addParts'),
  updateCopy: call('updateCopy'),
  saveFile: call('saveFile'),
  beginExport: call('beginExport'),
  writeExport: call('writeExport'),
  printExport: call('printExport'),
  finishExport: call('finishExport'),
  discardExport: call('discardExport'),
  readWebPage: call('readWebPage'),
  openHelp: call('openHelp'),
  showAbout: call('showAbout'),
  copyText: call('copyText'),
  readClipboard: call('readClipboard'),
  setAppearance: call('setAppearance'),
  answer(name, answer) {
    // The event stays here: it would hand the page all of ipcRenderer.
    ipcRenderer.on(name, async (_event, ticket, ...values) => {
      let result
      try {
        result = await Reflect.apply(answer, undefined, values)
      } finally {
        void call('reply')(ticket, result)
      }
    })
  }
}

contextBridge.exposeInMainWorld('carom', bridge)
