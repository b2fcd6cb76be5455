// Where a packaged Carom starts. It has no Node of its own, and a fuse keeps Electron from acting as one
// for any script. But Electron opens no display until this module has finished, so the `carom` command
// can do all its work here, and exit first.
import { app } from 'electron'

if (app.commandLine.hasSwitch('command-line')) {
  process.argv.splice(1, process.argv.indexOf('--'))
  try {
    await import('./out/cli/carom.js')
  } catch (error) {
    // Electron would show it in a dialog.
    console.error(error)
    process.exitCode = 1
  }
  // What is written to a pipe may still be waiting.
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write('', done))
  process.exit(process.exitCode ?? 0)
} else {
  await import('./out/main/index.js')
}
