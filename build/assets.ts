// The last step of the build: the window's icon, the licence notices, and the pages of Help.
import { rmSync } from 'node:fs'
import { readDocs } from './help/docs'
import { helpSite } from './help/site'
import { iconPng } from './icons/icons'
import { licencesPage } from './licences'
import { writeFiles } from './writeFiles'

const licences = licencesPage()
writeFiles('out', { 'icon.png': iconPng('carom', 256), 'licences.md': licences })

rmSync('out/help', { recursive: true, force: true })
writeFiles('out/help', helpSite({ ...readDocs(), 'licences.md': licences }))
