# Publishes the site to GitHub Pages. docs/teachers/publish-the-site.md has the steps for a fork.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

env:
  # The word of the teacher's link. A runner keeps nothing, so a word that it made would change with every build.
  CARDGAMES_TEACHER: ${{ secrets.CARDGAMES_TEACHER || format('fork-{0}', github.repository_id) }}

jobs:
  build:
    # A push to a repository that has no Pages is not a failure.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python start.py site _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Show the teacher's link
        env:
          SITE: ${{ steps.deployment.outputs.page_url }}
        run: |
          echo "The teacher's link, for the answer keys: ${SITE%/}/app/teach/?teacher=$CARDGAMES_TEACHER" >> "$GITHUB_STEP_SUMMARY"
