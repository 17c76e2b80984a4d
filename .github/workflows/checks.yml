name: Checks

on:
  push:
  pull_request:
  workflow_dispatch:
  # Library upgrades are what break a course. Nothing is pinned or cached, so every run
  # installs the newest releases, and this one notices a break while nobody is pushing.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

env:
  # The site's tests use the Pyodide that learners get.
  LABUTILS_PYODIDE: https://cdn.jsdelivr.net/pyodide/v314.0.8/full

jobs:
  linux:
    runs-on: ubuntu-24.04 # it has Chrome, Firefox and geckodriver, and a package of WebKit's driver
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.x"] # the oldest that we support, and the newest there is
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: bash .ci/run

  windows-and-macos:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - name: Install as a learner does
        run: python run.py doctor
      - run: python -m pip install playwright
      - run: python -m playwright install chromium
      # WebKit's driver exists only for Linux, so the job above tests the other engines.
      - run: python run.py test --ignore tests/engines
