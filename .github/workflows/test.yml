name: Test

on:
  pull_request:
  push:
    branches: [main]

# Pull requests run a stranger's code, so this workflow can write nothing and holds no secret.
permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      TORCH: cpu
      RUFF_OUTPUT_FORMAT: github
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: bash .ci/run
      - name: Build the site for the reviewer
        if: ${{ !cancelled() }}
        run: .venv/bin/readtorch export html --output site.zip && unzip -q site.zip -d preview
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: site
          path: preview

  # Traces differ between versions of Python, and a page must build with any.
  newer-python:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make install TORCH=cpu
      - run: .venv/bin/readtorch build

  examples:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # On these systems the default wheels are the CPU ones.
      - run: python -m pip install --constraint constraints.txt --editable ".[test,labs]"
      - run: python -m pytest docs -m "example and not compiler" --numprocesses auto
