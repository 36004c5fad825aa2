# For a private repository, in place of .github/workflows/pages.yml: builds the site here, and
# sends the site alone to a public repository. publishing.md has the steps.
name: Publish the site

env:
  SITE_REPOSITORY: OWNER/NAME # the public one

on:
  push:
  workflow_dispatch:
  workflow_call:
    secrets:
      SITE_TOKEN:

permissions: {}

jobs:
  publish:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    concurrency:
      group: pages
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@v7
        with:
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

      - name: Keep clubrank's cache between runs
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/clubrank-cache
          key: clubrank-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: clubrank-

      - name: Build the site
        env:
          CLUBRANK_CACHE: ${{ runner.temp }}/clubrank-cache
        run: clubrank build --output "$RUNNER_TEMP/site"

      # One commit replaces the last, so a name that is withheld later leaves the branch's history.
      - name: Send the site to the public repository
        env:
          SITE_TOKEN: ${{ secrets.SITE_TOKEN }}
        run: |
          if [ -z "$SITE_TOKEN" ]; then
            echo "::error::Add the secret SITE_TOKEN under Settings > Secrets and variables > Actions."
            exit 1
          fi
          cd "$RUNNER_TEMP/site"
          git init --quiet --initial-branch gh-pages
          git add --all
          git -c user.name=clubrank -c user.email=clubrank@example.invalid commit --quiet --message "Publish the site"
          git push --quiet --force "https://x-access-token:$SITE_TOKEN@github.com/$SITE_REPOSITORY" gh-pages
