"""Stand-ins for the actions that our workflows use. Each takes the job and its `with`."""

import shutil

from tests.test_installed import make_environment
from tests.workflows.repository import git

# The dependencies and the build backend are borrowed from the tests' own environment.
# pip reads PIP_NO_BUILD_ISOLATION backwards: 0 turns isolation off.
OFFLINE_PIP = {
    "PIP_NO_DEPS": "1",
    "PIP_NO_INDEX": "1",
    "PIP_NO_BUILD_ISOLATION": "0",
    "PIP_IGNORE_INSTALLED": "1",
    "PIP_COMPILE": "0",
}


class ActionError(Exception):
    pass


def require(job, scope, *levels):
    if job.permissions.get(scope) not in levels:
        raise ActionError(f"the job lacks the permission {scope}: {levels[0]}")


def checkout(job, inputs):
    """Shallow, as on GitHub. With no `ref`, the commit that the run was started for."""
    require(job, "contents", "read", "write")
    github, folder = job.contexts["github"], job.workspace
    ref = inputs.get("ref") or github["ref"]
    depth = [] if inputs.get("fetch-depth") == "0" else ["--depth=1"]
    git(folder, "init", "--quiet")
    git(folder, "remote", "add", "origin", job.repository.origin.as_uri())
    wanted = inputs.get("ref") or github["sha"]
    if ref.startswith("refs/pull/"):
        git(folder, "fetch", "--quiet", *depth, "origin", wanted)
        git(folder, "checkout", "--quiet", "FETCH_HEAD")
    else:
        branch = ref.removeprefix("refs/heads/")
        git(folder, "fetch", "--quiet", *depth, "origin", f"+{wanted}:refs/remotes/origin/{branch}")
        git(folder, "checkout", "--quiet", "-B", branch, f"origin/{branch}")
    if inputs.get("persist-credentials") == "false" or job.permissions["contents"] != "write":
        git(folder, "remote", "set-url", "--push", "origin", folder / "no-permission")


def setup_python(job, inputs):
    if inputs.get("cache") == "pip" and not any(job.workspace.glob("**/requirements.txt")):
        raise ActionError("no file matches **/requirements.txt")
    scripts = make_environment(job.temp / "python")
    job.env |= OFFLINE_PIP | {"PATH": f"{scripts}:{job.env['PATH']}"}


def restore_cache(job, inputs):
    saved = job.repository.caches
    starts = (inputs["key"], *inputs.get("restore-keys", "").split())
    if found := [key for key in saved if key.startswith(starts)]:
        shutil.copytree(saved[found[-1]], job.workspace / inputs["path"])


def save_cache(job, inputs):
    if (path := job.workspace / inputs["path"]).exists():
        job.repository.caches.setdefault(inputs["key"], path)


def configure_pages(job, _):
    require(job, "pages", "read", "write")
    if not job.repository.pages_address:
        raise ActionError("Get Pages site failed")
    return {"base_url": job.repository.pages_address}


def upload_pages_artifact(job, inputs):
    job.run.artifact = job.workspace / inputs["path"]
    if not job.run.artifact.is_dir():
        raise ActionError(f"there is no folder {inputs['path']}")


def deploy_pages(job, _):
    """Reports success for a GITHUB_SHA that Pages has seen, but keeps the old files.

    See https://github.com/actions/deploy-pages/issues/383.
    """
    require(job, "pages", "write")
    require(job, "id-token", "write")
    if job.run.sha not in job.repository.deployed:
        job.repository.deployed.add(job.run.sha)
        shutil.rmtree(job.repository.live_site, ignore_errors=True)
        shutil.copytree(job.run.artifact, job.repository.live_site)
    return {"page_url": f"{job.repository.pages_address}/"}


ACTIONS = {
    "actions/cache": restore_cache,
    "actions/cache/restore": restore_cache,
    "actions/cache/save": save_cache,
    "actions/checkout": checkout,
    "actions/configure-pages": configure_pages,
    "actions/deploy-pages": deploy_pages,
    "actions/setup-python": setup_python,
    "actions/upload-pages-artifact": upload_pages_artifact,
}
