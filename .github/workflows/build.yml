name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: npm run ${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [test, 'test:integration', 'test:package']
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # npm clones the checkout, to install from it.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install system packages
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends -y libgtk-3-0t64 libnss3 libgbm1 libasound2t64 \
            xvfb xauth xdotool ffmpeg poppler-utils python3-ase
      - if: matrix.script == 'test:integration'
        run: sudo apt-get install --no-install-recommends -y openbox libreoffice-calc-nogui
      - name: Let Chromium's sandbox start from a folder
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run ${{ matrix.script }}
      - if: matrix.script == 'test:package'
        uses: actions/upload-artifact@v4
        with:
          name: carom-linux
          path: release/*.deb
          if-no-files-found: error

  installer:
    name: Installer for ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, extension: exe }
          - { system: macos, extension: dmg }
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: carom-${{ matrix.system }}
          path: release/*.${{ matrix.extension }}
          if-no-files-found: error
