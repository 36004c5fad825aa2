# For a private repository, in place of .github/workflows/pages.yml: builds the site here, and
# sends the site alone to a public repository. publishing.md has the steps.
# clubrank's workflows, revision 2. `clubrank init . --renew` brings them up to date.
name: Publish the site

env:
  SITE_REPOSITORY: OWNER/NAME # the public one

on:
  push:
  workflow_dispatch:
  workflow_call: # for a result.yml that has not been renewed
    secrets:
      SITE_TOKEN:

permissions: {}

jobs:
  publish:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 60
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

      - name: Install Stockfish, if club.toml asks for it
        run: |
          settings=$(find club-content/ content/ -maxdepth 1 -iname club.toml 2>/dev/null | head -n 1)
          if grep -Eiqs '^[^#]*engine[^#]*=[^#]*stockfish' "$settings"; then
            sudo apt-get update -qq
            sudo apt-get install -qq --yes stockfish
          fi

      - name: Fetch clubrank's cache from the last run
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/clubrank-cache
          key: clubrank-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: clubrank-

      - name: Build the site
        id: build
        timeout-minutes: 50
        env:
          CLUBRANK_CACHE: ${{ runner.temp }}/clubrank-cache
        run: clubrank build --output "$RUNNER_TEMP/site"

      # Also after a build that ran out of time, so that the engine's work isn't lost.
      - name: Keep clubrank's cache for the next run
        if: always() && steps.build.outcome != 'skipped'
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/clubrank-cache
          key: clubrank-${{ github.run_id }}-${{ github.run_attempt }}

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
