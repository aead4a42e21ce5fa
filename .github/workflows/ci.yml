name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 30
    env:
      # Firefox will not start as root in the home folder of the runner's user.
      HOME: /root
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  real-electron:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install a display and Electron's libraries, and allow its sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run install-runtime
      - run: xvfb-run -a -s '-screen 0 1920x1080x24' npm run test:e2e -- real-electron --reporter=list,json
        env:
          PLAYWRIGHT_JSON_OUTPUT_FILE: ${{ runner.temp }}/report.json
      - name: Fail if a test was skipped
        run: jq -e '.stats | .skipped == 0 and .expected + .flaky > 0' "$RUNNER_TEMP/report.json"
