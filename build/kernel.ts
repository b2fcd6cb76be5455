import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compileKernel, KERNEL } from './compileKernel'

const hex = Buffer.from(await compileKernel()).toString('hex')
const lines = hex.match(/.{1,104}/g)!.map((line) => `  '${line}'`)
writeFileSync(
  join(KERNEL, 'binary.ts'),
  `// Written by \`npm run kernel\` from the assembly folder.\nexport const HEX = [\n${lines.join(',\n')}\n].join('')\n`
)
