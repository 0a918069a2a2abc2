import re
import shutil
import subprocess

from tests.support import ROOT


def test_the_site_is_deployed_only_after_the_thorough_tests_and_the_linters(tmp_path):
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    jobs = dict(re.findall(r"^  (\w+):\n((?: {4}.*\n)+)", workflow.partition("\njobs:")[2], re.M))
    (deploy,) = (job for job in jobs.values() if "actions/deploy-pages@" in job)
    (needed,) = re.findall(r"needs: (\w+)", deploy)
    (command,) = re.findall(r"run: (\.ci/run.*)", jobs[needed])
    # Either would let a job go on after a failure.
    assert not re.search(r"\b(if|continue-on-error):", workflow)

    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    (tmp_path / "scripts").mkdir()
    for name in ("test", "lint"):
        script = tmp_path / "scripts" / name
        script.write_text(f'#!/bin/sh\necho {name} "$@"\n[ ! -e {name}-fails ]\n')
        script.chmod(0o755)
    ran = subprocess.check_output(command, shell=True, cwd=tmp_path, text=True)
    assert ran.splitlines() == ["test --thorough", "lint"]
    (tmp_path / "test-fails").touch()
    assert subprocess.call(command, shell=True, cwd=tmp_path) == 1
