name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init # reaps the kernels and browsers that the tests stop
    timeout-minutes: 60
    steps:
      - name: Install git, so that the checkout is a clone
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Lint, test without and with the optional tools, and try the wheel
        run: .ci/run
