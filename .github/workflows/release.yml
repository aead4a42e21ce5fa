name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag names this version
        if: startsWith(github.ref, 'refs/tags/')
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run dist
        env:
          PUSHDOWN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          PUSHDOWN_MAINTAINER_EMAIL: ${{ github.repository_owner }}@users.noreply.github.com
      - name: Install each one and run it with --smoke-test
        run: bash scripts/try-installers.sh
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.os }}
          path: dist/pushdown-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          rm -f -- *.blockmap
          sha256sum pushdown-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes pushdown-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
