# Tests every change, builds the game for three systems, and publishes main's site on GitHub Pages.
# Publishing needs the repository's Pages source set to "GitHub Actions".
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # The oldest that Cargo.toml allows, so that a new lint cannot fail an old commit.
  RUST: "1.95"

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST" -c clippy -c rustfmt && rustup default "$RUST"
      # Ubuntu's `chromium` is a snap, which cannot read the tests' folders.
      - run: CHROMIUM=$(command -v google-chrome) .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web/site
      - uses: actions/upload-artifact@v4
        with:
          name: flashguard-site
          path: target/web/flashguard-site.zip

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST" && rustup default "$RUST"
      - name: Build, and check that this system plays the stored replays alike
        run: |
          scripts/run replay verify tests/fixtures/replay-v1.replay
          scripts/run replay verify tests/fixtures/battle-v1.replay
      - uses: actions/upload-artifact@v4
        with:
          name: flashguard-${{ runner.os }}
          path: |
            target/release/flashguard
            target/release/flashguard.exe
            LICENSE-*

  publish:
    if: github.event_name == 'push'
    needs: [test, build]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
