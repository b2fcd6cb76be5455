import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { expect, ROOT, test } from './place'

function tarball(place) {
  place.output('npm', ['pack', ROOT])
  return place.at(readdirSync(place.folder).find((name) => name.endsWith('.tgz')))
}

/** It holds the last commit, and not what has been changed since. */
const gitAddress = () => `git+${pathToFileURL(ROOT)}`

test('the tarball is small, and holds the build and the schema alone', ({ place }) => {
  const file = tarball(place)
  // The web page is the app over again, and has a limit of its own.
  const page = gzipSync(readFileSync(`${ROOT}/out/page.html`))
  expect(statSync(file).size - page.length).toBeLessThan(4e6)
  const paths = place.output('tar', ['-tzf', file]).trim().split('\n')
  expect(paths).toContain('package/out/help/user-guide.html')
  expect(paths).toContain('package/out/page.html')
  expect(paths.filter((path) => !path.startsWith('package/out/')).sort()).toEqual(
    ['LICENSE', 'README.md', 'docs/carom.schema.json', 'package.json'].map((path) => `package/${path}`)
  )
})

for (const [name, source] of Object.entries({ 'a tarball': tarball, 'a git address': gitAddress })) {
  test(`from ${name}, as a project's dependency, carom runs and opens a file`, async ({ place }) => {
    writeFileSync(place.at('package.json'), '{}')
    place.output('npm', ['install', source(place)])
    place.expectToRun(place.at('node_modules/.bin/carom'))
    await place.expectToOpen(place.at('node_modules/.bin/carom'))
  })

  test(`from ${name}, with -g, carom runs and opens a file`, async ({ place }) => {
    place.output('npm', ['install', '-g', '--prefix', place.at('global'), source(place)])
    place.expectToRun(place.at('global/bin/carom'))
    await place.expectToOpen(place.at('global/bin/carom'))
  })
}
