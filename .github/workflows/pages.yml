name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site, and the single file and the ZIP beside it
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          python3 run.py build site --site-url "$SITE_URL"
          python3 run.py build --single-file site/pyramid-solitaire.html --site-url "$SITE_URL"
          # The ZIP is for other hosts, so it does not name this one as its home.
          python3 run.py build --zip site/pyramid-solitaire.zip
      - name: Offer the single file on this run's page too
        uses: actions/upload-artifact@v7
        with:
          name: pyramid-solitaire-single-file
          path: site/pyramid-solitaire.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
