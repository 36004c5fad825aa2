"""What is written in more than one workflow stays the same."""

import yaml

from generator.commands.init.starter import STARTER
from tests.workflows.expressions import holds


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in files}


def test_a_fork_gets_what_init_writes(project):
    ours = files_in(project / ".github")
    for path, text in files_in(STARTER / ".github").items():
        assert ours.get(path) == text, f"copy templates/starter/.github/{path} into .github/"


def test_every_workflow_makes_sure_of_the_pin_before_it_installs(project):
    guards = []
    for path in [*STARTER.glob(".github/workflows/*.yml"), *project.glob("docs/*.yml")]:
        for job in yaml.safe_load(path.read_bytes())["jobs"].values():
            scripts = [step["run"] for step in job.get("steps", []) if "run" in step]
            guards += [scripts[n - 1] for n, text in enumerate(scripts) if "pip install" in text]
    assert len(guards) > 1
    assert len(set(guards)) == 1
    assert "exit 1" in guards[0]


def test_the_form_and_the_schedule_publish_alike():
    scripts = set()
    for name in ("result.yml", "fetch.yml"):
        jobs = yaml.safe_load((STARTER / ".github/workflows" / name).read_bytes())["jobs"]
        scripts |= {step["run"] for step in jobs["publish"]["steps"]}
    assert len(scripts) == 1


def test_clubs_do_not_run_clubranks_own_tests(project):
    assert not (STARTER / ".github/workflows/test.yml").exists()
    jobs = yaml.safe_load((project / ".github/workflows/test.yml").read_bytes())["jobs"]
    for job in jobs.values():
        for fork, private, runs in [
            (False, False, True),
            (True, False, False),
            (False, True, False),
        ]:
            github = {"event": {"repository": {"fork": fork, "private": private}}}
            assert holds(job["if"], {"github": github}, success=True, failure=False) == runs
