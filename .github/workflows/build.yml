name: Build, test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  CCACHE_MAXSIZE: 1G

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: .ci/run
      - run: ./dev cross-check
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*.deb
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    env:
      CCACHE_DIR: ${{ github.workspace }}/.cache/ccache
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - uses: actions/cache@v4
        with:
          path: .cache
          key: windows-${{ github.sha }}
          restore-keys: windows-
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
          if-no-files-found: error
