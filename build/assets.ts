// The last step of the build: the window's icon, the licence notices, Help, the web page and the site.
import { chmodSync, rmSync } from 'node:fs'
import { BLANK_PAGE } from '../src/host/webPage'
import { readDocs } from './help/docs'
import { helpInOnePage } from './help/onePage'
import { helpSite } from './help/site'
import { iconPng } from './icons/icons'
import { licencesPage } from './licences'
import { blankPage } from './web/page'
import { SITE } from './web/server'
import { bundleSite, offlineScript } from './web/site'
import { readFiles, writeFiles } from './writeFiles'

for (const folder of ['out/help', SITE]) rmSync(folder, { recursive: true, force: true })

writeFiles(SITE, await bundleSite())
const licences = licencesPage()
rmSync(`${SITE}/licences`, { recursive: true })

const docs = { ...readDocs(), 'licences.md': licences }
const page = { [BLANK_PAGE]: await blankPage(helpInOnePage(docs)) }
const help = helpSite(docs)
writeFiles('out', { 'icon.png': iconPng('carom', 256), 'licences.md': licences, ...page })
writeFiles('out/help', help)
writeFiles(`${SITE}/help`, help)
writeFiles(SITE, page)
writeFiles(SITE, { 'offline.js': offlineScript(readFiles(SITE)) })

// npm leaves this undone when it installs with -g from git.
chmodSync('out/cli/carom.js', 0o755)
