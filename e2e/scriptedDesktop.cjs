// Loaded into the main process before the app, so that even a dialog at its very start is answered by script.
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's --require takes only CommonJS. */
const { BaseWindow, dialog, Menu } = require('electron')
const { basename } = require('node:path')

// The app would take this script for a file to open.
process.argv.splice(process.argv.indexOf('--require'), 2)

if (!process.env.REAL_DIALOGS) {
  const { answers, shown } = (globalThis.dialogs = {
    answers: JSON.parse(process.env.DIALOG_ANSWERS),
    shown: []
  })

  // To answer with a file that exists is to agree to replace it, whichever dialog would ask.
  let agreed

  dialog.showOpenDialog = async (_window, { defaultPath }) => {
    shown.push({ kind: 'open', defaultPath })
    return { canceled: answers.length === 0, filePaths: answers.splice(0, 1) }
  }
  dialog.showSaveDialog = async (_window, { defaultPath }) => {
    shown.push({ kind: 'save', defaultPath })
    agreed = answers[0] && `“${basename(answers[0])}” already exists`
    return { canceled: answers.length === 0, filePath: answers.shift() }
  }
  dialog.showMessageBox = async (_window, { message, detail, buttons = [], cancelId = 0 }) => {
    if (agreed && message.startsWith(agreed)) return { response: buttons.indexOf('Replace') }
    shown.push({ kind: 'message', message, detail })
    return { response: buttons.includes(answers[0]) ? buttons.indexOf(answers.shift()) : cancelId }
  }
}

// Electron cannot be asked for a window's menu.
const { setMenu } = BaseWindow.prototype
const menus = new Map()
BaseWindow.prototype.setMenu = function (menu) {
  menus.set(this.id, menu)
  setMenu.call(this, menu)
}
globalThis.menuOf = (windowId) => menus.get(windowId) ?? Menu.getApplicationMenu()
