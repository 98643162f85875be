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
          # An app needs the glibc that it was built with, so Linux builds on an older release.
          # Debian 12's own Python is 3.11, as on the other systems.
          - os: ubuntu-latest
            container: debian:12
            executable: dist/TrekAndTrench/TrekAndTrench
          - os: windows-latest
            executable: dist/TrekAndTrench/TrekAndTrench.exe
          # A Mac app is for one kind of processor: Apple's here, and Intel's below.
          - os: macos-latest
            executable: dist/TrekAndTrench.app/Contents/MacOS/TrekAndTrench
          - os: macos-15-intel
            executable: dist/TrekAndTrench.app/Contents/MacOS/TrekAndTrench
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - name: Install the container's own Python
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y binutils ca-certificates libpython3.11 python-is-python3 python3-venv
      - uses: actions/setup-python@v7
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python scripts/build_app.py
      - name: Check that the app loads every screen and draws a frame
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: ${{ matrix.executable }} --self-test
      # Only archives go up, because an artifact loses links and permissions.
      - uses: actions/upload-artifact@v7
        with:
          name: TrekAndTrench-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
