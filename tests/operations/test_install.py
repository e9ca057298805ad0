import json
import os
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.operations.outside import DEPLOY, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has two builds")


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@linux_only
@pytest.mark.parametrize(
    ("has_gpu", "given", "takes_cpu_build"),
    [(False, [], True), (True, [], False), (True, ["GPU=none"], True)],
)
def test_make_takes_the_cpu_build_of_torch_only_without_a_gpu(
    tmp_path, has_gpu, given, takes_cpu_build
):
    program(tmp_path / "nvidia-smi", "echo 'GPU 0: Test (UUID: 0)'" if has_gpu else "exit 9")
    plan = subprocess.check_output(
        ["make", "--dry-run", "run", f"VENV={tmp_path / 'venv'}", *given],
        cwd=ROOT,
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        text=True,
    )
    assert ("install-cpu-torch.sh" in plan.partition("--editable")[0]) == takes_cpu_build


@linux_only
@pytest.mark.parametrize("pip_has_it", [True, False])
def test_uv_fetches_the_cpu_build_where_pip_cannot(tmp_path, pip_has_it):
    refusal = "" if pip_has_it else 'case "$*" in "-m pip "*+cpu) exit 1;; esac'
    python = program(tmp_path / "python", f'echo "$*" >> calls\n{refusal}')
    (tmp_path / "pins").write_text("torch==2.13.0\n")
    subprocess.run([DEPLOY / "install-cpu-torch.sh", python, "pins"], check=True)
    asked = [call for call in (tmp_path / "calls").read_text().splitlines() if "torch==" in call]
    assert all(call.endswith(" torch==2.13.0+cpu") for call in asked)
    assert ["--torch-backend cpu" in call for call in asked] == [False, True][: 2 - pip_has_it]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout_plays_a_turn(source, env, tmp_path):
    """The new environment borrows every package from this one, except Practicum."""
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this copy is not a clone")
    folder, env = tmp_path / "venv", {k: v for k, v in env.items() if k != "PYTHONPATH"}
    venv.create(folder)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    def run(name, *arguments, stdin=""):
        command = [folder / "bin" / name, *arguments]
        done = subprocess.run(command, env=env, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("python", "-m", "pip", "wheel", *offline, "--wheel-dir", tmp_path, ROOT)
        [wanted] = tmp_path.glob("*.whl")
    run("python", "-m", "pip", "install", *offline, "--ignore-installed", wanted)
    assert str(packages) in run("python", "-c", "import practicum; print(practicum.__file__)")
    assert not [*packages.glob("training"), *packages.rglob("examples")]

    lines = "/agree\n/practice mi-smoking\nWhat brings you here today?\n"
    events = map(json.loads, run("practicum", "chat", "--json", stdin=lines).splitlines())
    assert "model" in [event.get("source") for event in events]
