# Fetches the [[sources]] of club.toml four times a day, commits what changed and publishes it.
# In a public repository GitHub switches this off after 60 days without activity.
# clubrank's workflows, revision 2. `clubrank init . --renew` brings them up to date.
name: Fetch the results

on:
  schedule:
    # In UTC. Runs on the hour are the likeliest to be late or dropped.
    - cron: "37 4,10,16,22 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: fetch
  cancel-in-progress: false

jobs:
  fetch:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
    outputs:
      commit: ${{ steps.fetch.outputs.commit }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}

      # Without any, the run ends here. `tr` keeps only ASCII, as Windows may have saved it in UTF-16.
      - name: See whether club.toml has sources
        id: club
        run: |
          settings=$(find club-content/ content/ -maxdepth 1 -iname club.toml 2>/dev/null | head -n 1)
          if [ -n "$settings" ] && tr -cd '\n -~' < "$settings" | grep -Eq '^[^#]*\bsources\b'; then
            echo "folder=$(dirname "$settings")" >> "$GITHUB_OUTPUT"
          else
            echo "club.toml has no [[sources]], so there is nothing to fetch."
          fi

      # clubrank isn't on PyPI, where its bare name could bring a stranger's program.
      - name: See that requirements.txt says where clubrank is
        if: steps.club.outputs.folder
        run: |
          if ! grep -Eqs '^ *(clubrank *@|\.\s*$)' requirements.txt; then
            echo "::error file=requirements.txt::requirements.txt doesn't say where clubrank comes from. Add this line to it, with the address of clubrank's repository and one of its commits: clubrank @ git+https://github.com/OWNER/clubrank@COMMIT"
            exit 1
          fi

      - uses: actions/setup-python@v7
        if: steps.club.outputs.folder
        with:
          python-version: "3.13"
          cache: pip

      - name: Install clubrank
        if: steps.club.outputs.folder
        run: python -m pip install --quiet --disable-pip-version-check --requirement requirements.txt

      # With it, a source that hasn't changed isn't downloaded again.
      - name: Restore clubrank's cache from the last run
        if: steps.club.outputs.folder
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/fetch-cache
          key: fetch-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fetch-

      # If someone else pushes first, we fetch anew: they may have removed a source or hidden a name.
      - name: Fetch, and push what changed
        id: fetch
        if: steps.club.outputs.folder
        env:
          FOLDER: ${{ steps.club.outputs.folder }}
          CLUBRANK_CACHE: ${{ runner.temp }}/fetch-cache
          CLUBRANK_LICHESS_TOKEN: ${{ secrets.CLUBRANK_LICHESS_TOKEN }}
          CLUBRANK_USCHESS_TOKEN: ${{ secrets.CLUBRANK_USCHESS_TOKEN }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          finish() {
            if [ "$status" != 0 ]; then
              echo "::error::Not everything could be fetched. The lines above this one have the cause and the remedy."
            fi
            exit "$status"
          }
          for _ in $(seq 5); do
            # What the other sources brought is kept, also when one fails or takes too long.
            status=0
            timeout --verbose 45m clubrank fetch || status=$?
            git add --all --force -- "$FOLDER" ":(exclude)$FOLDER/.clubrank-*"
            if git diff --cached --quiet; then finish; fi
            before=$(git rev-parse HEAD)
            git commit --quiet --message "Fetch the results"
            if git push --quiet origin "HEAD:$GITHUB_REF"; then
              echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
              finish
            fi
            git fetch --quiet --depth=1 origin "$GITHUB_REF"
            git reset --quiet --hard FETCH_HEAD
            if [ "$(git rev-parse HEAD)" = "$before" ]; then break; fi
          done
          echo "::error::The results can't be pushed. See that no rule protects this branch from workflows."
          exit 1

      - name: Keep clubrank's cache for the next run
        if: always() && steps.fetch.outcome != 'skipped'
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/fetch-cache
          key: fetch-${{ github.run_id }}-${{ github.run_attempt }}

  # A push by a workflow starts no other, so this job starts pages.yml and waits for it. Calling it
  # would deploy under the commit before ours, and Pages may keep the old files for one it has seen.
  publish:
    needs: fetch
    if: always() && needs.fetch.outputs.commit
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      actions: write
      contents: read
    steps:
      - name: Publish the site
        id: publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          COMMIT: ${{ needs.fetch.outputs.commit }}
        run: |
          api() { gh api "repos/$GH_REPO/$1" "${@:2}"; }
          start() {
            if ! run=$(api actions/workflows/pages.yml/dispatches --raw-field "ref=$GITHUB_REF_NAME" --field return_run_details=true --jq .workflow_run_id); then
              echo "::error::Publishing couldn't be started. Under Actions, choose Publish the site, enable it if it is off, and press Run workflow."
              exit 1
            fi
            log="$GITHUB_SERVER_URL/$GH_REPO/actions/runs/$run"
            echo "log=$log" >> "$GITHUB_OUTPUT"
          }
          start
          for _ in $(seq 90); do
            sleep 10
            ending=$(api "actions/runs/$run" --jq .conclusion) || continue
            [ -n "$ending" ] || continue
            # Just after a push, GitHub may start a run for the commit before.
            deployed=$(api "actions/runs/$run" --jq .head_sha) || continue
            missing=$(api "compare/$COMMIT...$deployed" --jq .behind_by) || continue
            if [ "$missing" != 0 ]; then start; continue; fi
            echo "ending=$ending" >> "$GITHUB_OUTPUT"
            # A run that waits is cancelled when a later one takes its place.
            case "$ending" in success | cancelled) exit 0 ;; esac
            echo "::error::The site couldn't be published: see $log"
            exit 1
          done
          echo "::notice::Publishing hasn't ended yet: see $log"
