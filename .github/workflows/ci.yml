# Tests every change on three systems. A tag such as v1.2.3 also makes a release and publishes the
# page. For that, set the source of Pages to GitHub Actions, and let the tags v* deploy to the
# environment github-pages.
name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  # By hand, it also makes the archives and the page, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, check: .ci/rust }
          - { system: macos-latest, check: cargo test --locked --no-fail-fast }
          - { system: windows-latest, check: cargo test --locked --no-fail-fast }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: ${{ matrix.check }}

  archive:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      matrix:
        include:
          # A program that is built on a newer Linux needs a newer glibc.
          - { system: ubuntu-latest, container: "rust:bookworm", python: python3 }
          - { system: macos-latest, python: python3 }
          - { system: windows-latest, python: python }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: ${{ matrix.python }} scripts/archive
      - run: .ci/installed target/release/knightlab
      - uses: actions/upload-artifact@v7
        with: { name: "release-${{ matrix.system }}", path: target/archive }

  page:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: scripts/web
      - uses: actions/upload-artifact@v7
        with: { name: release-page, path: target/web/knightlab.html }
      - run: install -D -m 644 target/web/knightlab.html target/site/index.html
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/site }

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [test, archive, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: release-*, merge-multiple: true }
      # No archive has this name unless the tag is the program's version.
      - run: gh release create "$TAG" --verify-tag --generate-notes knightlab-"${TAG#v}"-* knightlab.html
        env:
          TAG: ${{ github.ref_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
