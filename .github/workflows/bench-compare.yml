name: Compare timings
on:
  workflow_dispatch:
    inputs:
      baseline-ref:
        description: The commit, tag or branch (as origin/NAME) to compare with
        default: origin/main
        required: true
      filter:
        description: A regular expression for the scenarios' names
        default: .
permissions:
  contents: read
jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run bench:compare -- --baseline-ref="$BASELINE_REF" --filter="$FILTER"
        env:
          BASELINE_REF: ${{ inputs.baseline-ref }}
          FILTER: ${{ inputs.filter }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: timings
          path: build/bench-compare
