import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config'

/** For `npm run test:browsers`. */
export default defineConfig({
  ...usual,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  timeout: 240_000
})
