name: Build the apps

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app needs the glibc that it was built with, so Linux builds on an old release.
          - os: ubuntu-22.04
            executable: dist/TrekAndTrench/TrekAndTrench
          - os: windows-latest
            executable: dist/TrekAndTrench/TrekAndTrench.exe
          - os: macos-latest
            executable: dist/TrekAndTrench.app/Contents/MacOS/TrekAndTrench
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/build_app.py
      - name: Check that the executable starts
        run: ${{ matrix.executable }} --version
      # Only archives go up, because an artifact loses links and permissions.
      - uses: actions/upload-artifact@v4
        with:
          name: TrekAndTrench-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
