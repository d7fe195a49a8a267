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
    monkeypatch.setattr(launch, "find_spec", bool)
    monkeypatch.setattr(
        launch, "succeeds", lambda command, quiet=False: commands.append(command) or not quiet
    )
    monkeypatch.setattr(launch, "pip_complaint", lambda _where, words: commands.append(words))
    launch.prepare(tmp_path, for_tests=False)
    assert ["--clear" in commands[-2], "--constraint" in commands[-1]] == [True, True]
    assert (tmp_path / "ready").read_text() == launch.fingerprint()


NO_PINNED_NUMPY = """ERROR: Cannot install bosque==0.2.0 because these package versions have conflicting dependencies.
The conflict is caused by:
    bosque 0.2.0 depends on numpy>=1.26
    The user requested (constraint) numpy==2.4.6"""  # noqa: E501
NO_QT = "ERROR: No matching distribution found for PySide6-Essentials>=6.8"
OFFLINE = "WARNING: Retrying after connection broken by 'NewConnectionError(…)'\n" + NO_QT


@pytest.fixture
def pip_says(monkeypatch):
    def answering(*complaints):
        asked, answers = [], iter(complaints)
        monkeypatch.setattr(launch, "create", lambda environment: None)
        monkeypatch.setattr(
            launch, "pip_complaint", lambda _where, words: asked.append(words) or next(answers)
        )
        return asked

    return answering


def test_pins_that_do_not_fit_give_way_to_the_declared_ranges(tmp_path, pip_says):
    asked = pip_says(NO_PINNED_NUMPY, None)
    launch.prepare(tmp_path, for_tests=False)
    assert ["--constraint" in words for words in asked] == [True, False]
    assert (tmp_path / "ready").exists()


@pytest.mark.parametrize(
    ("language", "complaints", "cause"),
    [
        ("en", [NO_PINNED_NUMPY, NO_QT], "PySide6-Essentials has no build for Python 3"),
        ("es_ES.UTF-8", [NO_QT, NO_QT], "PySide6-Essentials no existe para Python 3"),
        ("Spanish_Spain", [OFFLINE], "Comprueba la red"),
        ("et_EE", ["OSError: [Errno 28] No space left on device"], "The disk is full"),
        ("en", ["Something new"], "(?s)Something new.*The reason is above"),
    ],
)
def test_a_failed_install_names_its_cause_and_leaves_no_stamp(
    tmp_path, monkeypatch, pip_says, language, complaints, cause
):
    monkeypatch.setenv("LANGUAGE", language)
    pip_says(*complaints)
    with pytest.raises(launch.Stop, match=cause):
        launch.prepare(tmp_path, for_tests=True)
    assert list(tmp_path.iterdir()) == []


def test_packaging_says_what_it_lacks(monkeypatch):
    with pytest.raises(launch.Stop, match=r"windows.macos.linux"):
        launch.launch(["package", "amiga"])
    monkeypatch.setattr(launch.shutil, "which", lambda name: None)
    with pytest.raises(launch.Stop, match="micromamba"):
        launch.launch(["package", "linux"])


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
    tables += [launch.CHROMIUM, launch.NSIS]
    assert {len(names.split()) for names in tables} == {len(launch.MANAGERS)}
