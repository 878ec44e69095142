name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library as recent as its builder's, hence the container.
          - { name: linux, runner: ubuntu-24.04, container: "debian:12", tools: .venv/bin }
          - { name: windows, runner: windows-latest, container: "", tools: .venv/Scripts }
          - { name: macos, runner: macos-latest, container: "", tools: .venv/bin }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      VENV_PYTHON: ${{ matrix.tools }}/python
    steps:
      - name: Install Python and the tools of the build and the check
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git binutils \
            python-is-python3 python3-venv libpython3.11 \
            xvfb xdotool desktop-file-utils shared-mime-info
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - uses: actions/checkout@v4
      - name: Set up and run the tests
        run: python packaging/start.py --test -q -n auto
      - name: Build the bundle
        run: |
          "$VENV_PYTHON" -m pip install -e ".[bundle]"
          "$VENV_PYTHON" packaging/make_bundle.py
      - name: Open its window, print and forecast
        run: |
          "$VENV_PYTHON" packaging/check_bundle.py
      - name: Build the installer and try it
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          export PATH="$PATH:/c/Program Files (x86)/NSIS"
          "$VENV_PYTHON" packaging/make_installer.py
          "$VENV_PYTHON" packaging/check_installer.py
      - uses: actions/upload-artifact@v4
        with:
          name: cyborg-gui-${{ matrix.name }}
          path: dist/cyborg-gui-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to the tag's release
        run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" dist/* --clobber
