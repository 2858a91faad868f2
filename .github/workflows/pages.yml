# Publishes the site. In the repository's settings, set Pages → Source to "GitHub Actions".
# The repository variable LESSONS, such as bayes-rule,play-tennis, chooses lessons and their order.
name: Pages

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
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/bayes-lab
          key: tools-${{ runner.os }}-${{ hashFiles('environment.yml') }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make build
      - run: node build/cli/bayes-lab.js export site --out build/pages ${LESSONS:+--lessons "$LESSONS"}
        env:
          LESSONS: ${{ vars.LESSONS }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/pages

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
