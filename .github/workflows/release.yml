# Builds each package on its own system, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that the pinned Qt runs on, so that the packages run on every later one.
          - system: ubuntu-22.04
            build: sudo env "PATH=$PATH" python packaging/build_linux.py
            packages: |
              dist/*.deb
              dist/*.tar.gz
              dist/*.whl
          - system: windows-latest
            build: choco install nsis --no-progress && python packaging/build_windows.py
            packages: dist/Takuban-*
          - system: macos-latest
            build: python packaging/build_app.py && ditto -c -k --keepParent dist/Takuban.app dist/Takuban-macos.zip
            packages: dist/Takuban-macos.zip
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.build }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.packages }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
