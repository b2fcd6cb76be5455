// The last step of the build: the window's icon, the licence notices, and the pages of Help.
import { chmodSync, rmSync } from 'node:fs'
import { readDocs } from './help/docs'
import { helpSite } from './help/site'
import { iconPng } from './icons/icons'
import { licencesPage } from './licences'
import { writeFiles } from './writeFiles'

const licences = licencesPage()
writeFiles('out', { 'icon.png': iconPng('carom', 256), 'licences.md': licences })

rmSync('out/help', { recursive: true, force: true })
writeFiles('out/help', helpSite({ ...readDocs(), 'licences.md': licences }))

// npm leaves this undone when it installs with -g from git.
chmodSync('out/cli/carom.js', 0o755)
