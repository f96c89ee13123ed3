# Publishes the one-page sandtable. In the repository's settings, under Pages, set the source to "GitHub Actions".
name: Publish the web page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 120
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2 zstd
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            build-web/downloads
            build-web/prefix
          key: libraries-${{ hashFiles('src/wasm/recipe/*') }}
      - name: Build the page, and test it
        run: ./dev web test
        env:
          HOME: /root # Firefox will not run as root in a home that is another user's
      - name: Offer the libraries' source beside the page, as the LGPL asks
        run: cp -r build-web/downloads out/web/sources
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
