# Takes a result from the form under Issues > New issue: commits it, publishes the site, answers
# and closes the issue. The form's text is never put into a script: clubrank reads the event's file.
name: Add a result

on:
  issues:
    types: [opened]

permissions: {}

# No concurrency group, which would drop all but one of the runs that wait.
jobs:
  add:
    if: >-
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)
      && contains(github.event.issue.body, '### First player')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    outputs:
      outcome: ${{ steps.add.outputs.outcome }}
      answer: ${{ steps.add.outputs.answer }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}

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

      # If another result is pushed first, ours is checked and added anew, after it.
      - name: Add the result and push it
        id: add
        env:
          ISSUE: ${{ github.event.issue.number }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          answer="$RUNNER_TEMP/answer.md"
          finish() {
            echo "outcome=$1" >> "$GITHUB_OUTPUT"
            echo "answer=$(base64 --wrap=0 "$answer")" >> "$GITHUB_OUTPUT"
            exit 0
          }
          tried="" stuck=0
          for _ in $(seq 50); do
            git fetch --quiet --depth=1 origin "$GITHUB_REF"
            git reset --quiet --hard FETCH_HEAD
            # A push that failed though nobody got there first is unlikely to succeed later.
            if [ "$tried" = "$(git rev-parse HEAD)" ] && [ $((++stuck)) -ge 3 ]; then break; fi
            tried=$(git rev-parse HEAD)
            if ! clubrank add --form "$GITHUB_EVENT_PATH" > "$answer"; then
              [ -s "$answer" ] || exit 1
              finish refused
            fi
            git add --force content/results/added
            if git diff --cached --quiet; then finish added; fi
            git commit --quiet --message "Add the result of #$ISSUE"
            if git push --quiet origin "HEAD:$GITHUB_REF"; then finish added; fi
            sleep "$((RANDOM % 2)).$((RANDOM % 10))"
          done
          echo "::error::The result can't be pushed. See that no rule protects this branch from workflows."
          exit 1

  # A push by a workflow starts no other workflow, so this one is called.
  publish:
    needs: add
    if: needs.add.outputs.outcome == 'added'
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write

  answer:
    needs: [add, publish]
    if: always() && needs.add.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - name: Answer, and close the issue
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          ISSUE: ${{ github.event.issue.number }}
          OUTCOME: ${{ needs.add.outputs.outcome }}
          ANSWER: ${{ needs.add.outputs.answer }}
          PUBLISHED: ${{ needs.publish.result }}
        run: |
          case "$OUTCOME $PUBLISHED" in
            "added success") note="The site is up to date." ;;
            "added cancelled") note="The site will show it once a later run has published." ;;
            added*) note="The result is saved, but the site couldn't be published: the log says why." ;;
            refused*) note="" ;;
            *) note="**The run failed.** Mend what its log says, then press **Re-run all jobs** there." ;;
          esac
          log="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          printf '%s\n\n%s [The log of this run](%s)\n' "$(base64 --decode <<< "$ANSWER")" "$note" "$log" |
            gh issue comment "$ISSUE" --body-file -
          case "$OUTCOME" in
            added) gh issue close "$ISSUE" --reason completed ;;
            refused) gh issue close "$ISSUE" --reason "not planned" ;;
          esac
