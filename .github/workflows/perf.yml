name: Performance
on:
  pull_request:
    # "edited" includes a change of the base branch. No such event is filtered out, for a skipped job would pass in a failed one's place.
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
permissions:
  contents: read
concurrency:
  group: perf-${{ github.event.pull_request.number }}
  cancel-in-progress: true
env:
  PERF_REGRESSION_THRESHOLD: ${{ vars.PERF_REGRESSION_THRESHOLD }}
jobs:
  instructions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      # The merge commit, with its parents.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq valgrind
      - run: npm ci --ignore-scripts
      - run: npm run perf:pull-request -- --base HEAD^1 --json build/evidence.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: perf-evidence
          path: build/evidence.json
          overwrite: true

  # The only job that may write. It runs the base's code, restores no cache, and reads the artifact as data.
  comment:
    needs: instructions
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      # Without it the comment says that there is no result.
      - uses: actions/download-artifact@v4
        continue-on-error: true
        with:
          name: perf-evidence
          path: ${{ runner.temp }}/evidence
      - run: npm run --if-present perf:pull-request -- comment "$RUNNER_TEMP/evidence/evidence.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
