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
    timeout-minutes: 90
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
      # Apart from packing, so that no dependency's install script runs beside the secrets.
      - run: npm run build
      - name: Pack for x64 and arm64, and sign if there are secrets
        run: |
          # A secret that is not set is empty, which electron-builder would take for a certificate's path.
          [ -n "$CSC_LINK" ] || unset CSC_LINK
          npm run dist --ignore-scripts
        env:
          PUSHDOWN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          PUSHDOWN_MAINTAINER_EMAIL: ${{ github.repository_owner }}@users.noreply.github.com
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          AZURE_TENANT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}
          AZURE_SIGNING_ENDPOINT: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ vars.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ vars.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ vars.AZURE_SIGNING_PUBLISHER }}
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.os }}
          path: dist/pushdown-*
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu, image: latest }
          - { system: ubuntu, image: 24.04-arm }
          - { system: windows, image: latest }
          - { system: windows, image: 11-arm }
          - { system: macos, image: latest }
    runs-on: ${{ matrix.system }}-${{ matrix.image }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: installers-${{ matrix.system }}-latest
          path: dist
      - name: Install each one and run it with --smoke-test
        run: bash scripts/try-installers.sh "$RUNNER_ARCH"
        env:
          EXPECT_NOTARISED: ${{ secrets.MAC_CERTIFICATE != '' }}

  test:
    if: startsWith(github.ref, 'refs/tags/')
    uses: ./.github/workflows/ci.yml

  release:
    needs: [try, test]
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
          gh release create "$GITHUB_REF_NAME" --verify-tag pushdown-* SHA256SUMS \
            --notes "What is new, and how to upgrade: $GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
