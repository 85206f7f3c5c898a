# Tests every change, builds the game for three systems, and publishes main's site on GitHub Pages.
# A tag such as v0.2.0 also drafts a release with the archives.
# Publishing needs the repository's Pages source set to "GitHub Actions".
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUST" -c clippy -c rustfmt && rustup default "$RUST"
      # Ubuntu's `chromium` is a snap, which cannot read the tests' folders.
      - run: CHROMIUM=$(command -v google-chrome) .ci/run
      - run: tar -cf target/web/artifact.tar -C target/web/site .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: target/web/artifact.tar
          retention-days: 1
      - uses: actions/upload-artifact@v7
        with:
          name: flashguard-site
          path: target/web/flashguard-site.zip

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only where glibc is at least as new as where it was built.
          - { system: linux, runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { system: windows, runner: windows-latest, container: "" }
          - { system: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUST" --no-self-update && rustup default "$RUST"
      - name: Pack the game, and check that the unpacked copy plays the released replays alike
        run: scripts/package
      # An artifact keeps no run bit, so it holds the archive.
      - uses: actions/upload-artifact@v7
        with:
          name: flashguard-${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: flashguard-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" flashguard-* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    if: github.ref == 'refs/heads/main'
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
        uses: actions/deploy-pages@v5
