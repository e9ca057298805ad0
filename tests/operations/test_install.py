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


def python_on(path, version="3.12.1", system="Linux", machine="x86_64", release="glibc 2.28"):
    """Make a Python that believes itself to be elsewhere, and that only notes a call of a module."""
    answers = {
        "python_version": version,
        "system": system,
        "machine": machine,
        "libc_ver": release.split(" "),
        "mac_ver": [release],
    }
    site = path.with_name(f"{path.name}-site")
    site.mkdir(parents=True)
    (site / "sitecustomize.py").write_text(
        "import platform\n"
        + "".join(f"platform.{name} = lambda: {value!r}\n" for name, value in answers.items())
    )
    note = f'[ "$1" = -m ] && echo "ran {path.name} $*" && exit 1'
    return program(path, f'{note}\nPYTHONPATH="{site}" exec "{sys.executable}" "$@"')


def set_up(folder, *given):
    done = subprocess.run(
        ["make", "--silent", "setup", f"VENV={folder / 'venv'}", *given],
        cwd=ROOT,
        env={"PATH": f"{folder}:{os.environ['PATH']}", "XDG_CACHE_HOME": str(folder)},
        capture_output=True,
        text=True,
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("where", "said"),
    [
        (["3.10.14"], "Python 3.11 to 3.14, and this is 3.10.14"),
        (["3.15.0rc1"], "Python 3.11 to 3.14, and this is 3.15.0rc1"),
        (["3.12.1", "Darwin", "x86_64", "15.1"], "needs Apple silicon"),
        (["3.12.1", "Darwin", "arm64", "13.6.1"], "macOS 14 or newer"),
        (["3.12.1", "Linux", "x86_64", "glibc 2.17"], "glibc 2.28 or newer"),
        (["3.12.1", "Linux", "x86_64", " "], "another C library"),
        (["3.12.1", "Linux", "armv7l"], "x86-64 or ARM64"),
        (["3.12.1", "FreeBSD", "amd64"], "Linux or macOS"),
        (["3.11.0"], "-m venv"),
        (["3.14.2", "Linux", "aarch64", "glibc 2.41"], "-m venv"),
        (["3.13.1", "Darwin", "arm64", "14"], "-m venv"),
    ],
)
def test_make_refuses_an_unsupported_system_before_it_installs_anything(tmp_path, where, said):
    output = set_up(tmp_path, f"PYTHON={python_on(tmp_path / 'python', *where)}")
    assert said in output and ("ran python" in output) == (said == "-m venv")


def test_make_passes_over_a_python_that_is_too_new(tmp_path):
    python_on(tmp_path / "python3", "3.15.0")
    python_on(tmp_path / "python3.13", "3.13.1")
    assert "ran python3.13 -m venv" in set_up(tmp_path)


def test_make_builds_nothing_in_an_environment_that_an_unsupported_python_left(tmp_path):
    python_on(tmp_path / "venv" / "bin" / "python", "3.15.0")
    output = set_up(tmp_path)
    assert f"remove {tmp_path / 'venv'}" in output and "ran python" not in output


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
