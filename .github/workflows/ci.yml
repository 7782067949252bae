name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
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

  package:
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-latest
    # An executable needs a C library as new as the one it was built with, and this is the oldest that the game supports.
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Git and Rust
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-remove --no-install-recommends ca-certificates curl git zstd
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --no-modify-path
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.system }}
      - name: The .deb and the .tar.gz
        if: matrix.system == 'linux'
        run: scripts/package
      - name: The .zip
        if: matrix.system == 'windows'
        run: scripts/package windows
      - uses: actions/upload-artifact@v4
        with:
          name: black-cat-arcade-${{ matrix.system }}
          path: target/package/*
          if-no-files-found: error

  package-macos:
    runs-on: macos-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - name: The executable and its licences
        run: |
          cargo build --release --locked
          mkdir -p target/ship target/package
          cp target/release/black-cat-arcade LICENSE assets/fonts/*-OFL.txt target/ship/
          python tools/licences.py target/ship/crate-licences.txt
          # An archive keeps the executable's permissions, which an upload would lose.
          tar -czf target/package/black-cat-arcade-macos.tar.gz -C target/ship .
      - uses: actions/upload-artifact@v4
        with:
          name: black-cat-arcade-macos
          path: target/package/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package, package-macos]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version that was built
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Checksums
        working-directory: packages
        run: sha256sum -- black-cat-arcade* >SHA256SUMS
      - name: The release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md packages/*
