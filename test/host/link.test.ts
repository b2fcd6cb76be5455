import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { fileInLink, isLink, linkTo, siteAddress } from '../../src/host/link'
import { pageWith } from '../../src/host/webPage'

const SITE = 'https://school.example/carom/'
const FILE = Buffer.from('{"format": "carom", "title": "Stoß, über Eck"}\n'.repeat(3))
const fragmentOf = (bytes) => `#e1.${deflateSync(bytes).toString('base64url')}.end`
const read = async (fragment) => Buffer.from(await fileInLink(fragment))

test('any file goes through a link whole, and the link is one that an address keeps as it is', () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 9000, size: 'max' }), async (bytes) => {
      const link = await linkTo(SITE, bytes)
      expect(new URL(link).href).toBe(link)
      expect(await read(new URL(link).hash)).toEqual(Buffer.from(bytes))
    }),
    { seed: 1, numRuns: 30 }
  ))

test('a link of this form opens in every later release', async () => {
  expect(String(await read('#e1.eJxzTizKzwUABXkB8w.end'))).toBe('Carom')
})

test('a link is refused wherever it is cut, and no changed letter gives another file', async () => {
  const fragment = fragmentOf(FILE).replace('.end', '')
  for (let end = '#e1'.length; end < fragment.length; end++) {
    expect(isLink(fragment.slice(0, end))).toBe(true)
    await expect(read(fragment.slice(0, end))).rejects.toThrow('cut short')
    if (end === '#e1'.length) continue
    const changed = fragment.slice(0, end) + (fragment[end] === 'g' ? 'A' : 'g') + fragment.slice(end + 1)
    // A few bits are only padding.
    const outcome = await read(changed).then(String, ({ message }) => message.match(/altered/)?.[0])
    expect(['altered', String(FILE)]).toContain(outcome)
  }
})

test('the punctuation of a sentence and the line breaks of mail do no harm', async () => {
  const fragment = fragmentOf(FILE)
  for (const mangled of [`${fragment}).`, `${fragment.slice(0, 30)}%0D%0A%20${fragment.slice(30)}`])
    expect(await read(mangled)).toEqual(FILE)
  expect(['', '#', '#explain', '#e1x'].filter(isLink)).toEqual([])
})

test('no link is made that could not be opened', async () => {
  const most = 8 * 1024 * 1024
  expect(await read(new URL(await linkTo(SITE, Buffer.alloc(most))).hash)).toHaveLength(most)
  await expect(linkTo(SITE, Buffer.alloc(most + 1))).rejects.toThrow('too large for a link')
  await expect(read(fragmentOf(Buffer.alloc(most + 1)))).rejects.toThrow('limit of 8 MB')
  await expect(linkTo(SITE, randomBytes(46_000))).rejects.toThrow('too large for a link')
})

test.each([
  [' school.example/carom/ ', SITE],
  [`${SITE}#e1.abc.end`, SITE],
  ['http://10.0.0.5:8080/lab/index.html', 'http://10.0.0.5:8080/lab/index.html'],
  ['https://name:secret@school.example/carom/', SITE],
  ['my school', undefined],
  ['', undefined],
  ['file:///home/me/page.html', undefined],
  ['javascript:alert(1)', undefined]
])('the site “%s” is %s', (typed, address) => expect(siteAddress(typed)).toBe(address))

test('a page takes a file in place of the one that it had, as letters only', async () => {
  const blank = '<script id="packed-experiment"></script>'
  const page = await pageWith(await pageWith(blank, Buffer.from('</script>')), FILE)
  const [, packed] = /^<script id="packed-experiment">([\w-]+)<\/script>$/.exec(page)
  expect(inflateSync(Buffer.from(packed, 'base64url'))).toEqual(FILE)
})
