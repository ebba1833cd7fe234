name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo test --locked
      - run: cargo install --locked --path . --root oddsmith
      - name: Pack and upload
        run: |
          cp README*.md LICENSE-* assets/oddsmith.desktop assets/oddsmith.svg oddsmith/
          archive="oddsmith-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz"
          tar czf "$archive" oddsmith
          gh release upload "$GITHUB_REF_NAME" "$archive"
        env:
          GH_TOKEN: ${{ github.token }}
