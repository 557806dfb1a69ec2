# This has been checked with actionlint, and has not yet been run.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14]
        java: [17]
        include:
          - {os: ubuntu-24.04, java: 25}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os == 'Linux'
        run: ./test
      - name: Run the tests that open no window, as only Linux has a virtual display that draws 3D
        if: runner.os != 'Linux'
        run: ./test -DexcludedGroups=ui

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system that the engines run on, so that the deb installs on the most.
          - {os: ubuntu-22.04, package: deb, command: ballast/bin/ballast}
          - {os: windows-2022, package: msi, command: Ballast/ballast-console.exe}
          - {os: macos-14, package: dmg, command: Ballast.app/Contents/MacOS/Ballast}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: installer/build
      - name: Simulate on all four engines with the app image
        run: installer/target/${{ matrix.command }} simulate scenes/two-worlds.scene.json --switch 60:bullet --switch 60:dyn4j
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo installer/check-deb
      - if: runner.os == 'Linux'
        run: examples/embedding/check
      - uses: actions/upload-artifact@v4
        with:
          name: ballast-${{ matrix.package }}
          path: installer/target/*.${{ matrix.package }}
          if-no-files-found: error
