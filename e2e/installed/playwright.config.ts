import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config'

/** For `npm run test:package`. An install from nothing takes minutes. */
export default defineConfig({
  ...usual,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  timeout: 900_000
})
