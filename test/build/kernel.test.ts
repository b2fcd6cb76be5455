import { expect, test } from 'vitest'
import { compileKernel } from '../../build/compileKernel'
import { HEX } from '../../src/physics/kernel/binary'

test('the kernel is what its source compiles to; `npm run kernel` makes it so', async () => {
  expect(Buffer.from(await compileKernel()).toString('hex')).toBe(HEX)
})
