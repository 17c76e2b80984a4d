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

jobs:
  checks:
    runs-on: ubuntu-latest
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
