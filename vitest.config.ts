import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The default leaves one core idle, which is half of a small machine.
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, maxWorkers: '100%' }
})
