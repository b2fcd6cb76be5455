import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config'

/** For `npm run test:browsers`. */
export default defineConfig({
  ...usual,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  timeout: 480_000,
  // WebKit is slow to check a user’s code on a busy machine.
  expect: { timeout: 90_000 }
})
