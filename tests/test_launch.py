import pytest

import launch


@pytest.mark.parametrize(("version", "bits"), [((3, 10), 64), ((3, 16), 64), ((3, 12), 32)])
def test_an_unsupported_python_is_explained(version, bits):
    with pytest.raises(launch.Stop, match=r"64-bit Python from 3\.11"):
        launch.check_python(version, bits)


def test_a_missing_venv_module_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(launch.Stop, match=r"apt-get install python3\.\d+-venv"):
        launch.create(tmp_path / "env")


@pytest.mark.parametrize("stamp", [None, "stale", launch.fingerprint()])
def test_a_half_made_environment_is_made_again(tmp_path, monkeypatch, stamp):
    if stamp:
        (tmp_path / "ready").write_text(stamp)
    commands = []
    monkeypatch.setattr(
        launch, "succeeds", lambda command, quiet=False: commands.append(command) or not quiet
    )
    launch.prepare(tmp_path, for_tests=False)
    assert ["--clear" in commands[-2], "pip" in commands[-1]] == [True, True]
    assert (tmp_path / "ready").read_text() == launch.fingerprint()


def test_a_failed_install_leaves_no_stamp(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "succeeds", lambda command, quiet=False: "pip" not in command)
    with pytest.raises(launch.Stop, match="could not be installed"):
        launch.prepare(tmp_path, for_tests=True)
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def lacking_cursor(monkeypatch):
    ran = []
    missing = {"libxcb-cursor.so.0": launch.WINDOW_LIBRARIES["libxcb-cursor.so.0"]}
    monkeypatch.setattr(launch, "missing_on_linux", lambda *uses: {} if ran else missing)
    monkeypatch.setattr(launch, "succeeds", ran.append)
    monkeypatch.setattr(launch.shutil, "which", lambda name: name == "dnf")
    monkeypatch.setenv("DEBIAN_FRONTEND", "noninteractive")
    return ran


def test_root_gets_missing_libraries_installed(lacking_cursor, monkeypatch):
    monkeypatch.setattr(launch.os, "geteuid", lambda: 0, raising=False)
    launch.provide_linux_libraries(for_window=True)
    assert lacking_cursor == [["dnf", "install", "-y", "xcb-util-cursor"]]


def test_anyone_else_is_given_the_exact_command(lacking_cursor, monkeypatch):
    monkeypatch.setattr(launch.os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(launch.Stop, match="sudo dnf install -y xcb-util-cursor"):
        launch.provide_linux_libraries(for_window=True)
    assert lacking_cursor == []


def test_every_library_has_a_package_for_every_manager():
    tables = [*launch.DRAWING_LIBRARIES.values(), *launch.WINDOW_LIBRARIES.values(), launch.FONTS]
    assert {len(names.split()) for names in tables} == {len(launch.MANAGERS)}
