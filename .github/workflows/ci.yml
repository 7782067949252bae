name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # Where the cache looks. Left unset, .ci/run builds outside the clone.
  CARGO_TARGET_DIR: target

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt --no-self-update
      - uses: Swatinem/rust-cache@v2
      - name: Every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: cargo test --locked

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - name: The .deb and the .tar.gz
        if: runner.os == 'Linux'
        run: scripts/package
      - name: The executable and its licences
        if: runner.os != 'Linux'
        run: |
          cargo build --release --locked
          name=black-cat-arcade${{ runner.os == 'Windows' && '.exe' || '' }}
          mkdir -p target/ship target/package
          cp "target/release/$name" LICENSE assets/fonts/*-OFL.txt target/ship/
          python tools/licences.py target/ship/crate-licences.txt
          # An archive keeps the executable's permissions, which an upload would lose.
          tar -czf "target/package/black-cat-arcade-$RUNNER_OS.tar.gz" -C target/ship .
      - uses: actions/upload-artifact@v4
        with:
          name: black-cat-arcade-${{ runner.os }}
          path: |
            target/package/*.deb
            target/package/*.tar.gz
          if-no-files-found: error
