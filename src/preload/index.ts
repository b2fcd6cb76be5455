import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_CHANNEL, type Bridge, type Calls } from './bridge'

const call =
  (name: keyof Calls) =>
  (...values: unknown[]) =>
    ipcRenderer.invoke(CALL_CHANNEL, name, ...values)

const bridge: Bridge = {
  setMenu: call('setMenu'),
  setStatus: call('setStatus'),
  askAboutChanges: call('askAboutChanges'),
  readLaunchFile: call('readLaunchFile'),
  chooseFile: call('chooseFile'),
  readDroppedFile: (file) => call('readDroppedPath')(webUtils.getPathForFile(file)),
  adoptFile: call('adoptFile'),
  saveFile: call('saveFile'),
  beginExport: call('beginExport'),
  writeExport: call('writeExport'),
  printExport: call('printExport'),
  finishExport: call('finishExport'),
  discardExport: call('discardExport'),
  closeWindow: call('closeWindow'),
  requestClose: call('requestClose'),
  copyText: call('copyText'),
  readClipboard: call('readClipboard'),
  setAppearance: call('setAppearance'),
  on(name, listener) {
    // The event stays here: it would hand the page all of ipcRenderer.
    const relay = (_event: unknown, ...values: unknown[]) => Reflect.apply(listener, undefined, values)
    ipcRenderer.on(name, relay)
    return () => void ipcRenderer.off(name, relay)
  }
}

contextBridge.exposeInMainWorld('carom', bridge)
