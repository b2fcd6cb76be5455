import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config'

/** For `npm run test:integration`, which uses the real things that other tests have stand-ins for. */
export default defineConfig({
  ...usual,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  timeout: 300_000
})
