# Publishes the site whenever the default branch changes, and checks each pull request.
# It needs one setting: Settings > Pages > Source: GitHub Actions.
name: Publish the site

on:
  push:
  pull_request:
  workflow_dispatch:
  workflow_call:

permissions: {}

# A run that waits gives way to the next in its group, so only those that publish are in `pages`.
concurrency:
  group: ${{ github.ref == format('refs/heads/{0}', github.event.repository.default_branch) && 'pages' || github.ref }}
  cancel-in-progress: false

jobs:
  build:
    if: github.event_name == 'pull_request' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch as it is now: a result may have been added since this run was started.
          ref: ${{ github.ref }}
          persist-credentials: false

      # clubrank isn't on PyPI, where its bare name could bring a stranger's program.
      - name: See that requirements.txt says where clubrank is
        run: |
          if ! grep -Eqs '^ *(clubrank *@|\.\s*$)' requirements.txt; then
            echo "::error file=requirements.txt::requirements.txt doesn't say where clubrank comes from. Add this line to it, with the address of clubrank's repository and one of its commits: clubrank @ git+https://github.com/OWNER/clubrank@COMMIT"
            exit 1
          fi

      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip

      - name: Install clubrank
        run: python -m pip install --quiet --disable-pip-version-check --requirement requirements.txt

      - name: Check the results
        if: github.event_name == 'pull_request'
        run: clubrank check

      - name: Find the site's address
        id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6

      - name: Say how to turn on Pages
        if: failure() && steps.pages.outcome == 'failure'
        run: |
          echo "::error::Pages may not be turned on yet. Under Settings > Pages, set Source to GitHub Actions. Then come back here and press Re-run jobs."

      - name: Keep clubrank's cache between runs
        if: github.event_name != 'pull_request'
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/clubrank-cache
          key: clubrank-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: clubrank-

      - name: Build the site
        if: github.event_name != 'pull_request'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          CLUBRANK_CACHE: ${{ runner.temp }}/clubrank-cache
        run: clubrank build --base-url "$BASE_URL"

      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Only after a good build, so a mistake in the results leaves the live site as it was.
  deploy:
    needs: build
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
