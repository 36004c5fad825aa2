"""Runs a workflow's own `run:` steps in a scratch repository, much as GitHub Actions would.

    def test_an_upload_is_published(repository):  # see conftest.py: what `clubrank init` wrote
        repository.commit({"content/results/may.txt": "Ann Ash 1-0 Bob Birch\\n"})
        run = run_workflow(repository, "pages.yml", "push", recorded("push"))
        assert run.results == {"build": "success", "deploy": "success"}, run.log
        assert (repository.live_site / "players/ann-ash.html").exists()

Jobs run one after another, in the file's order, each in a new folder. Understood: `on` (with
`types`), `if`, `needs`, `env`, `outputs`, `permissions`, `secrets`, `continue-on-error`, calls of
another workflow, and GITHUB_OUTPUT, _ENV, _STEP_SUMMARY and _EVENT_PATH. `concurrency` is not.
`uses:` steps are the stand-ins of actions.py; pip and git are real, and reach no network.
`gh` is that of gh.py, and a workflow that it starts has run by the time it returns.
`env` adds to each step's environment.
`sha` starts the run for an earlier commit, as when it has had to wait.
"""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path

import yaml

from tests.workflows.actions import ACTIONS, ActionError
from tests.workflows.expressions import expand, holds
from tests.workflows.gh import gh_program
from tests.workflows.repository import PLAIN_GIT, git

_RUN_IDS = count(1)
_LEVELS = [None, "read", "write"]


@dataclass
class Run:
    id: str
    sha: str
    results: dict = field(default_factory=dict)
    """success, failure or skipped, by job. A called workflow's jobs are `caller/job`."""
    log: str = ""
    summary: str = ""
    artifact: Path | None = None

    @property
    def annotations(self):
        return re.findall(r"^\s*(::(?:error|warning|notice)\b.*)", self.log, re.MULTILINE)


def recorded(name):
    """The event in events/NAME.json, to be changed as a test likes."""
    return json.loads((Path(__file__).parent / "events" / f"{name}.json").read_bytes())


def run_workflow(repository, file, event_name, event, *, env=None, sha=None):
    if event_name != "schedule":  # Which has no payload.
        about = event.get("repository", {}) | {"default_branch": repository.default_branch}
        event = event | {"repository": about}
    ref = event.get("ref", f"refs/heads/{repository.default_branch}")
    if event_name == "pull_request":
        ref = f"refs/pull/{event['number']}/merge"
    event_path = repository.new_folder() / "event.json"
    event_path.write_text(json.dumps(event))
    github = {
        "event_name": event_name,
        "event_path": str(event_path),
        "ref": ref,
        "ref_name": ref.split("/", 2)[2],
        "repository": repository.name,
        "run_attempt": "1",
        "run_id": str(next(_RUN_IDS)),
        "server_url": "https://github.com",
        "sha": sha or git(repository.origin, "rev-parse", ref),
    }
    outside = {k: v for k, v in os.environ.items() if not k.startswith(("GITHUB_", "CLUBRANK_"))}
    own = {f"GITHUB_{key.upper()}": value for key, value in github.items()}
    env = outside | PLAIN_GIT | {"CI": "true", "GITHUB_ACTIONS": "true"} | (env or {}) | own
    run = Run(github["run_id"], github["sha"])
    github |= {"event": event, "token": "no-token"}
    contexts = {"github": github, "inputs": {}, "secrets": repository.secrets}
    _run_jobs(run, repository, file, event_name, contexts, env)
    return run


def _dispatch(repository, env, file, ref, sha):
    return run_workflow(repository, file, "workflow_dispatch", {"ref": ref}, env=env, sha=sha)


def _run_jobs(run, repository, file, trigger, contexts, env, prefix="", granted=None):
    """Returns the workflow's result."""
    github = contexts["github"]
    workflow = yaml.safe_load(repository.read(f".github/workflows/{file}", github["sha"]))
    triggers = workflow[True]  # YAML reads the key `on` as true.
    assert trigger in triggers, f"{file} doesn't listen for {trigger}"
    types = isinstance(triggers[trigger], dict) and triggers[trigger].get("types")
    if types and github["event"]["action"] not in types:
        return "skipped"
    done = {}
    for name, spec in workflow["jobs"].items():
        needed = spec.get("needs", [])
        needs = {need: done[need] for need in ([needed] if isinstance(needed, str) else needed)}
        secrets = contexts["secrets"] | {"GITHUB_TOKEN": github["token"]}
        known = contexts | {"needs": needs, "secrets": secrets}
        permissions = spec.get("permissions", workflow.get("permissions"))
        for scope, level in permissions.items() if granted is not None else ():
            assert _LEVELS.index(level) <= _LEVELS.index(granted.get(scope)), f"{scope}: {level}"
        before = {need["result"] for need in needs.values()}
        result, outputs = "skipped", {}
        if holds(spec.get("if"), known, success=before <= {"success"}, failure="failure" in before):
            if called := spec.get("uses", "").removeprefix("./.github/workflows/"):
                if spec.get("secrets") != "inherit":
                    secrets = _expanded(spec.get("secrets"), known)
                inputs = _expanded(spec.get("with"), known)
                inner = {"github": github, "inputs": inputs, "secrets": secrets}
                result = _run_jobs(
                    run, repository, called, "workflow_call", inner, env, f"{name}/", permissions
                )
            else:
                job = Job(run, repository, known, permissions, env)
                job.declare(workflow.get("env"))
                job.declare(spec.get("env"))
                with gh_program(job, partial(_dispatch, repository, env)) as folder:
                    job.env["PATH"] = f"{folder}:{job.env['PATH']}"
                    result = job.run_steps(spec["steps"])
                outputs = _expanded(spec.get("outputs"), job.contexts)
        done[name] = {"result": result, "outputs": outputs}
        run.results[prefix + name] = result
    return "failure" if any(job["result"] == "failure" for job in done.values()) else "success"


class Job:
    def __init__(self, run, repository, contexts, permissions, env):
        self.run, self.repository, self.permissions = run, repository, permissions
        self.workspace, self.temp = repository.new_folder(), repository.new_folder()
        self.contexts = contexts | {"env": {}, "steps": {}, "runner": {"temp": str(self.temp)}}
        self.env = env | {"GITHUB_WORKSPACE": str(self.workspace), "RUNNER_TEMP": str(self.temp)}

    def declare(self, variables):
        self.contexts["env"] |= _expanded(variables, self.contexts)

    def run_steps(self, steps):
        failed = False
        for step in steps:
            outcome, outputs = "skipped", {}
            if holds(step.get("if"), self.contexts, success=not failed, failure=failed):
                outcome, outputs = self._shell(step) if "run" in step else self._action(step)
            forgiven = outcome == "failure" and step.get("continue-on-error")
            conclusion = "success" if forgiven else outcome
            failed |= conclusion == "failure"
            report = {"outcome": outcome, "conclusion": conclusion, "outputs": outputs}
            self.contexts["steps"][step.get("id")] = report
        return "failure" if failed else "success"

    def _action(self, step):
        action = ACTIONS[step["uses"].partition("@")[0]]
        try:
            return "success", action(self, _expanded(step.get("with"), self.contexts)) or {}
        except ActionError as error:
            self.run.log += f"{step['uses']}: {error}\n"
            return "failure", {}

    def _shell(self, step):
        folder = self.repository.new_folder()
        files = {name: folder / name for name in ("OUTPUT", "ENV", "STEP_SUMMARY")}
        for path in files.values():
            path.touch()
        (folder / "step.sh").write_text(expand(step["run"], self.contexts), encoding="utf-8")
        options = {None: ["-e"], "bash": ["-eo", "pipefail"]}[step.get("shell")]
        env = self.env | self.contexts["env"] | _expanded(step.get("env"), self.contexts)
        ended = subprocess.run(
            ["bash", *options, folder / "step.sh"],
            cwd=self.workspace,
            env=env | {f"GITHUB_{name}": str(path) for name, path in files.items()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.run.log += ended.stdout
        self.run.summary += files["STEP_SUMMARY"].read_text(encoding="utf-8")
        self.contexts["env"] |= _assignments(files["ENV"])
        return "failure" if ended.returncode else "success", _assignments(files["OUTPUT"])


def _expanded(table, contexts):
    return {key: expand(value, contexts) for key, value in (table or {}).items()}


def _assignments(path):
    """Lines of `name=value`, or `name<<END`, more lines and `END`."""
    pattern = r"^([\w-]+)(?:=([^\n]*)|<<(\S+)\n(.*?)\n?^\3)$"
    found = re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return {name: line or lines for name, line, _, lines in found}
