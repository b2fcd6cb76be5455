import asc from 'assemblyscript/asc'
import binaryen from 'assemblyscript/binaryen'
import { join } from 'node:path'

export const KERNEL = join(import.meta.dirname, '../src/physics/kernel')

/** V8 does not inline WebAssembly's calls, and with them a sweep takes twice as long. */
const inlineAll = {
  afterCompile(module) {
    binaryen.setAlwaysInlineMaxSize(1000)
    module.runPasses(['inlining'])
  }
}

/** The WebAssembly that the kernel's source gives. */
export async function compileKernel(): Promise<Uint8Array> {
  let binary: Uint8Array | undefined
  const options =
    '-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --outFile kernel.wasm'
  const { error, stderr } = await asc.main([join(KERNEL, 'assembly/index.ts'), ...options.split(' ')], {
    transforms: [inlineAll],
    writeFile: (_name, contents) => void (binary = contents as Uint8Array)
  })
  if (error) throw new Error(stderr.toString())
  return binary!
}
