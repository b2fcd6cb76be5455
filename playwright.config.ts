import { defineConfig } from '@playwright/test'
import { chromiumPath } from './build/browsers'

const executablePath = chromiumPath()

export default defineConfig({
  testDir: 'e2e',
  testIgnore: ['installed/**', 'integration/**', 'browsers/**'],
  // More need a virtual display each, so `npm test` asks for them where it can.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    channel: executablePath ? undefined : 'chrome',
    // Browsers trust this computer's own address, so plain http is tried under a name that leads to it.
    launchOptions: {
      executablePath,
      args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server']
    }
  },
  forbidOnly: true,
  reporter: 'list'
})
