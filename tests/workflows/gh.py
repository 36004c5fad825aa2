"""A stand-in for GitHub's `gh`, and for the calls to the API that our workflows make with it.

The program that a step runs hands its arguments to the test's own process, on 127.0.0.1.
"""

import re
import sys
import threading
from contextlib import contextmanager
from xmlrpc.server import SimpleXMLRPCServer

from tests.workflows.actions import ActionError, require
from tests.workflows.repository import git, script

_PROGRAM = """#!{python} -IS
import os, sys, xmlrpc.client
given = sys.stdin.read() if "-" in sys.argv else ""
server = xmlrpc.client.ServerProxy("http://127.0.0.1:{port}")
status, text = server.gh(sys.argv[1:], given, os.getenv("GH_TOKEN", ""), os.getenv("GH_REPO", ""))
print(text, file=sys.stderr if status else sys.stdout)
sys.exit(status)
"""


@contextmanager
def gh_program(job, dispatch):
    """Yields a folder for PATH. `dispatch(file, ref, sha)` runs a workflow, and returns its run."""

    def gh(arguments, given, token, name):
        try:
            if not token or name != job.repository.name:
                raise ActionError("GH_TOKEN or GH_REPO is not set")
            if arguments[0] == "api":
                return 0, _api(job, arguments[1:], dispatch)
            require(job, "issues", "write")
            return 0, f"gh {' '.join(arguments)}\n{given}".strip()
        except ActionError as error:
            return 1, f"gh: {error}"

    with SimpleXMLRPCServer(("127.0.0.1", 0), logRequests=False) as server:
        server.register_function(gh)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        folder = job.repository.new_folder()
        port = server.server_address[1]
        script(folder / "gh", _PROGRAM.format(python=sys.executable, port=port))
        script(folder / "sleep", "#!/bin/sh\n")  # Nothing here is worth waiting for.
        try:
            yield folder
        finally:
            server.shutdown()


def _api(job, arguments, dispatch):
    repository = job.repository
    path, *options = arguments
    path = path.removeprefix(f"repos/{repository.name}/")
    pairs = list(zip(options[::2], options[1::2], strict=True))
    fields = dict(value.split("=", 1) for flag, value in pairs if flag.endswith("field"))
    if found := re.fullmatch(r"actions/workflows/([\w.]+)/dispatches", path):
        require(job, "actions", "write")
        if found[1] in repository.disabled:
            raise ActionError("Cannot trigger a 'workflow_dispatch' on a disabled workflow")
        ref = f"refs/heads/{fields['ref'].removeprefix('refs/heads/')}"
        sha = (
            repository.stale.pop() if repository.stale else git(repository.origin, "rev-parse", ref)
        )
        run = dispatch(found[1], ref, sha)
        repository.dispatched.append(run)
        asked = ("--field", "return_run_details=true") in pairs
        answer = {"workflow_run_id": run.id} if asked else {}
    elif found := re.fullmatch(r"actions/runs/(\d+)", path):
        require(job, "actions", "read", "write")
        (run,) = (run for run in repository.dispatched if run.id == found[1])
        ending = "failure" if "failure" in run.results.values() else "success"
        answer = {"head_sha": run.sha, "conclusion": ending} | repository.run_state
    elif found := re.fullmatch(r"compare/(\w+)\.\.\.(\w+)", path):
        require(job, "contents", "read", "write")
        answer = {
            "behind_by": git(repository.origin, "rev-list", "--count", f"{found[2]}..{found[1]}")
        }
    else:
        raise ActionError(f"Not Found: {path}")
    return answer.get(dict(pairs)["--jq"].removeprefix(".")) or ""
