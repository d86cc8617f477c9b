"""The steps of action.yml, run as GitHub runs them, on clones of a real pull request."""

import re
import sys

import pytest
import yaml
from audit_support import FAULTY
from harness import ROOT, TINY, code_blocks, run, write
from review_support import command, commit, edited, git

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
FIND, AUDIT = "Find the base", "Audit hand-written tables"
COMPARE, CHECK = "Compare with the base", "Check that the generated code is current"
SPEC = "my spec.yaml"
OURS = ("INT4: 22", "INT4: {value: 22, doc: Packed.}")
THEIRS = ("{NORMAL: 0, HIGH: 1, LOW: 2}", "{NORMAL: 0, HIGH: 1, LOW: 7}")


class PullRequest:
    """`base` is `pull_request.base.sha`. The base branch gets `theirs` after it."""

    def __init__(self, folder, ours=OURS, theirs=THEIRS, start=()):
        self.folder, self.origin = folder, folder / "origin"
        write(self.origin / SPEC, TINY.read_text())
        self.base = self._commit(start)
        git(self.origin, "switch", "-q", "-c", "topic")
        self.head = self._commit(ours)
        git(self.origin, "switch", "-q", "main")
        self._commit(theirs)
        git(self.origin, "switch", "-q", "-c", "merge")
        git(self.origin, "merge", "-q", "--no-ff", "-m", "Merge\n\nparent trap", "topic")
        self.clone, self.summary = folder / "clone", folder / "summary.md"
        script = f'#!/bin/sh\nexec "{sys.executable}" -m enumbridge "$@"\n'
        write(folder / "enumbridge/bin/enumbridge", script).chmod(0o755)

    def _commit(self, edits):
        write(self.origin / SPEC, edited((self.origin / SPEC).read_text(), *edits))
        commit(self.origin)
        return git(self.origin, "rev-parse", "HEAD").strip()

    def checked_out(self, branch="merge", depth=("--depth=1",)):
        git(self.folder, "clone", "-q", *depth, "--branch", branch, self.origin.as_uri(), "clone")
        return self

    def step(self, name, inputs=(), status=0):
        if name in (COMPARE, AUDIT):
            self.step(FIND, inputs)
        given = {key: each["default"] for key, each in ACTION["inputs"].items()}
        context = {
            **{f"inputs.{key}": v for key, v in {**given, "spec": SPEC, **dict(inputs)}.items()},
            "github.event.pull_request.base.sha": self.base,
            "github.event.pull_request.head.sha": self.head,
        }
        [step] = [step for step in ACTION["runs"]["steps"] if step["name"] == name]
        env = {key: context[value.strip("${ }")] for key, value in step["env"].items()}
        env |= {"RUNNER_TEMP": str(self.folder), "GITHUB_STEP_SUMMARY": str(self.summary)}
        shell = ("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"])
        return run(*shell, cwd=self.clone, env=env, status=status).stdout


@pytest.mark.parametrize(
    "checkout", [("merge",), ("merge", ()), ("topic", ())], ids=["shallow", "full", "head"]
)
def test_what_reached_the_base_branch_is_not_blamed_on_the_pull_request(tmp_path, checkout):
    request = PullRequest(tmp_path)
    if checkout[0] == "topic":
        request.base = git(request.origin, "rev-parse", "main").strip()
    out = request.checked_out(*checkout).step(COMPARE, {"fail-on": "breaking"})
    assert out.startswith("::notice file=my spec.yaml,line=22,")
    assert out.endswith("\n1 change: 1 safe\n")
    assert "`host.Element.INT4`" in request.summary.read_text()


def test_a_base_that_is_given_is_fetched_and_used(tmp_path):
    request = PullRequest(tmp_path).checked_out()
    assert "npu.Speed.LOW" in request.step(COMPARE, {"base": request.base})
    request.step(COMPARE, {"base": request.base, "fail-on": "breaking"}, status=1)
    assert request.step(COMPARE, {"base": "main"}).endswith("\n1 change: 1 safe\n")
    request.step(FIND, {"base": "no-such-branch"}, status=128)


def test_without_a_pull_request_or_a_base_nothing_is_compared(tmp_path):
    request = PullRequest(tmp_path).checked_out()
    request.base = request.head = ""
    assert "nothing is compared" in request.step(FIND)
    assert not request.step(COMPARE)


def test_the_pull_request_that_repairs_an_invalid_base_passes_with_a_warning(tmp_path):
    broken = ("means: int8", "means: itn8")
    request = PullRequest(tmp_path, start=broken, ours=broken[::-1]).checked_out()
    out = request.step(COMPARE, {"fail-on": "breaking"})
    assert re.fullmatch(r"::warning title=enumbridge::Could not compare.*spec.yaml:28:.*\n", out)
    assert "Could not compare" in request.summary.read_text()
    command("diff", "--spec", SPEC, request.base, cwd=request.origin, status=2)
    write(request.clone / SPEC, edited(TINY.read_text(), *broken))
    request.step(COMPARE, status=2)


def test_stale_generated_code_fails(tmp_path):
    request = PullRequest(tmp_path).checked_out()
    command("generate", SPEC, cwd=request.clone)
    request.step(CHECK)
    write(request.clone / SPEC, edited(TINY.read_text(), "INT4: 22", "INT4: 23"))
    assert "host.py: stale" in request.step(CHECK, status=1)


def test_a_wrong_arm_in_an_audited_folder_is_annotated_and_fails(tmp_path):
    request = PullRequest(tmp_path).checked_out()
    for folder in ("my sources", "vendor"):
        write(request.clone / folder / "kinds.cc", FAULTY)
    printed = request.step(AUDIT, {"audit": "my sources\n\n"}, status=1)
    assert printed.startswith("::error file=my sources/kinds.cc,line=6,")
    assert "vendor" not in printed


def test_the_audit_reports_old_faults_only_without_a_base_and_shares_the_annotations(tmp_path):
    request = PullRequest(tmp_path).checked_out()
    for number in range(12):
        write(request.clone / f"kinds{number}.cc", FAULTY)
    assert request.step(AUDIT, {"audit": "."}, status=1).count("::error") == 5
    commit(request.clone)
    assert "0 errors" in request.step(AUDIT, {"audit": ".", "base": "HEAD"})
    assert request.step(AUDIT, {"audit": ".", "base": ""}, status=1).count("::error") == 10


def test_the_action_is_valid():
    run("check-jsonschema", "--builtin-schema", "vendor.github-actions", ROOT / "action.yml")


@pytest.mark.system
def test_actionlint_passes_the_documented_workflow(tmp_path):
    [workflow] = [text for text in code_blocks("docs/builds.md", "yaml") if "jobs:" in text]
    git(tmp_path, "init", "-q")
    write(tmp_path / "action/action.yml", (ROOT / "action.yml").read_text())
    write(tmp_path / ".github/workflows/documented.yml", workflow)
    # Only of an action in the same repository does actionlint check the inputs.
    local = edited(workflow, "OWNER/enumbridge@REF", "./action")
    write(tmp_path / ".github/workflows/local.yml", local)
    run("actionlint", cwd=tmp_path)
    write(tmp_path / ".github/workflows/local.yml", edited(local, "fail-on", "fail-at"))
    assert "fail-at" in run("actionlint", cwd=tmp_path, status=1).stdout
