"""What `./dev`, CI and the publishing workflow run."""
import os
import shutil
import subprocess

import yaml

from conftest import ROOT

LINTERS = {"clang-format", "clang-tidy", "shellcheck", "flake8", "mypy", "eslint"}


def run_in_a_bare_project(folder, *command):
    """No package is installed, and every linter objects. Gives the exit status, and the words of every tool's call."""
    for made in "bin", "src", "tests", "tools", ".ci":
        (folder / made).mkdir()
    for script in "dev", ".ci/run":
        shutil.copy(ROOT / script, folder / script)
    (folder / "tests" / "test_one.py").write_text(
        "import pytest\ndef test_one(): open('calls', 'a').write('test_one ')\n"
        "@pytest.mark.slow\ndef test_slow(): open('calls', 'a').write('test_slow ')\n")
    for tool in {"apt-get", "dpkg-query", "sudo", "meson", "ninja", "nproc"} | LINTERS:
        (folder / "bin" / tool).write_text(f'#!/bin/sh\necho {tool} "$@" >>calls\nexit {int(tool in LINTERS)}\n')
        (folder / "bin" / tool).chmod(0o755)
    done = subprocess.run(command, cwd=folder, env={"PATH": f"{folder / 'bin'}:{os.defpath}"}, capture_output=True)
    return done.returncode, set((folder / "calls").read_text().split())


def test_the_tests_neither_install_nor_run_a_linter(tmp_path):
    status, words = run_in_a_bare_project(tmp_path, "./dev", "test")
    assert status == 0 and {"python3-pytest", "test_one"} < words and not words & LINTERS


def test_ci_runs_what_the_quick_tests_leave_out(tmp_path):
    slow = {"test_slow", "-Db_sanitize=address,undefined", "-Dwerror=true"}
    for name in "quick", "ci":
        (tmp_path / name).mkdir()
    assert not slow & run_in_a_bare_project(tmp_path / "quick", "./dev", "test")[1]
    assert slow < run_in_a_bare_project(tmp_path / "ci", ".ci/run")[1]


def test_a_linters_objection_fails_ci(tmp_path):
    status, words = run_in_a_bare_project(tmp_path, ".ci/run")
    assert status != 0 and {"test_one", "--dry-run"} | LINTERS < words


def test_the_page_is_tested_before_it_is_published():
    jobs = yaml.safe_load((ROOT / ".github" / "workflows" / "pages.yml").read_text())["jobs"]
    steps = [step.get("run") or step["uses"].split("@")[0] for step in jobs[jobs["publish"]["needs"]]["steps"]]
    assert steps.index("./dev web test") < steps.index("actions/upload-pages-artifact")
