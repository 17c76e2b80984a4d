"""run.py, on an empty project. Its .venv is real; pip and the commands are only recorded."""

import io
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import run

PYTHON = run.PYTHON.relative_to(run.VENV)
PROJECT = '[build-system]\nrequires = ["setuptools"]\n'
FROM_NOTHING = ["venv", "ensurepip", "pip", "labutils"]


class Project:
    def __init__(self, root, monkeypatch):
        self.root, self.monkeypatch, self.commands = root, monkeypatch, []
        root.mkdir()
        (root / "pyproject.toml").write_text(PROJECT)
        for name in ("package.json", "package-lock.json"):
            (root / name).write_text("{}")
        monkeypatch.setattr(run.shutil, "which", lambda name: name)

    def move(self, name):
        self.root = self.root.rename(self.root.with_name(name))

    def __call__(self, *arguments, failing=None, saying=""):
        """Return run.py's status, and the modules that it ran."""
        modules, folder = [], self.root / ".venv"

        def pretend(*command, cwd=None, errors=None):
            module = command[command.index("-m") + 1] if "-m" in command else " ".join(command)
            if module == "venv":
                venv.create(folder, clear=True, symlinks=os.name != "nt")
            if errors is not None:
                errors.append(saying)
            modules.append(module)
            self.commands.append((command, cwd))
            return int(module == failing)

        changes = {"ROOT": self.root, "VENV": folder, "PYTHON": folder / PYTHON, "run": pretend}
        for name, value in changes.items():
            self.monkeypatch.setattr(run, name, value)
        return run.main(list(arguments)), modules


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Project(tmp_path / "course", monkeypatch)


def test_it_installs_again_only_when_it_needs_something_new(project):
    assert project() == (0, FROM_NOTHING)
    assert project("--no-browser") == (0, ["labutils"])
    assert project("test") == (0, ["ensurepip", "pip", "pytest"])
    assert project("test") == (0, ["pytest"])
    assert project("doctor") == (0, ["labutils"])
    (project.root / "pyproject.toml").write_text(PROJECT + "# changed")
    assert project() == (0, ["ensurepip", "pip", "labutils"])


def test_a_failed_install_is_tried_again(project):
    with pytest.raises(SystemExit, match="did not finish"):
        project(failing="pip")
    assert project() == (0, ["ensurepip", "pip", "labutils"])


def test_every_linter_runs_and_one_failure_fails_them_all(project):
    project("lint")
    assert project("lint", failing="ruff") == (1, ["ruff", "ruff", "mypy", "npm run lint"])
    assert project("lint", failing="npm run lint")[0] == 1


def test_npm_installs_until_it_succeeds_and_again_when_its_packages_change(project):
    status, modules = project("lint", failing="npm ci")
    assert (status, modules[-1]) == (1, "npm ci")
    assert project("lint")[1][-2:] == ["npm ci", "npm run lint"]
    assert "npm ci" not in project("lint")[1]
    (project.root / "package-lock.json").write_text('{"changed": true}')
    assert "npm ci" in project("lint")[1]


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_missing_npm_is_named_and_fails_only_in_ci(project, monkeypatch, capsys, ci, status):
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    monkeypatch.setenv("CI", ci)
    assert project("lint")[0] == status
    assert "JavaScript was not checked: npm is missing" in capsys.readouterr().out


def test_it_starts_afresh_when_the_libraries_belong_to_another_python(project):
    project()
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": project.root / ".venv"}))
    libraries.parent.rename(libraries.parent.with_name("python3.2"))
    assert project() == (0, FROM_NOTHING)


def test_it_starts_afresh_when_its_python_no_longer_runs(project):
    project()
    run.PYTHON.unlink()
    run.PYTHON.write_text("left over from an upgrade")
    assert project() == (0, FROM_NOTHING)


def test_a_course_that_is_renamed_and_renamed_back_needs_no_network(project):
    project("test")
    for name in ("my course", "course"):
        project.move(name)
        assert project() == (0, ["pip", "labutils"])
        assert {"--no-index", "--no-build-isolation"} <= set(project.commands[-2][0])
        assert project("test") == (0, ["pytest"])


@pytest.mark.skipif(os.name == "nt", reason="Windows has no #! lines")
def test_the_programs_in_venv_follow_a_move(project):
    project()
    script = run.PYTHON.with_name("where")
    script.write_text(f"#!{run.PYTHON}\nimport sys; print(sys.prefix)")
    script.chmod(0o755)
    for name in ("Ana's course", "course"):
        project.move(name)
        project()
        prefix = subprocess.check_output([run.PYTHON.with_name("where")], text=True)
        assert prefix.strip() == str(project.root / ".venv")


RETRYING = "WARNING: Retrying after connection broken by '{}'\nERROR: No matching distribution"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (RETRYING.format("NewConnectionError"), "Check the network"),
        (RETRYING.format("SSLError([SSL: CERTIFICATE_VERIFY_FAILED])"), "PIP_CERT"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [Errno 13] Permission denied: 'x'", "could not be written"),
        ("this system does not have Windows Long Path support enabled", "path is too long"),
        ("ERROR: Failed building wheel for contourpy", "could not be built"),
        ("ERROR: No matching distribution found for numpy>=2.0", "no version of a library"),
        ("Something new", "reason in the lines above"),
    ],
)
def test_a_failure_of_pip_is_blamed_on_its_own_cause(project, said, cause):
    with pytest.raises(SystemExit, match=cause) as stop:
        project(failing="pip", saying=said)
    assert ("Check the network" in str(stop.value)) == (cause == "Check the network")


def test_the_errors_of_a_command_are_both_shown_and_kept(monkeypatch, capsys):
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)  # Ctrl-C stays pytest's
    errors = []
    assert run.run(sys.executable, "-c", "raise SystemExit('full')", errors=errors) == 1
    assert errors == [capsys.readouterr().err] == ["full\n"]


def test_a_path_that_the_console_cannot_print_is_spelled_out(project, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    project.move("курс")
    assert project() == (0, FROM_NOTHING)
    assert rb"\u043a\u0443\u0440\u0441" in console.buffer.getvalue()


def test_a_report_starts_from_where_the_teacher_is(project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project("report", "handed in", "--out", "marks")
    command, cwd = project.commands[-1]
    assert command[1:] == ("-P", "-m", "labutils", "report", "handed in", "--out", "marks")
    assert cwd == tmp_path


def test_site_installs_its_extra_once_and_starts_where_the_teacher_is(project):
    project()
    assert project("site", "out") == (0, ["ensurepip", "pip", "labutils"])
    (install, _), (command, folder) = project.commands[-2:]
    assert (install[-1], command[-2:], folder) == (".[site]", ("site", "out"), Path.cwd())
    project("test")
    assert project("site", "out") == (0, ["labutils"])
