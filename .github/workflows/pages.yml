# Publishes the course as a site. To turn it on in a fork, enable its workflows on the Actions tab,
# choose Settings > Pages > Source > GitHub Actions, and run this workflow or push.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  site:
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python run.py site _site
      - uses: actions/upload-pages-artifact@v4
      - id: publish
        uses: actions/deploy-pages@v4
