from tools.package.places import keep_only


def test_pruning_keeps_named_files_and_whole_named_folders(tmp_path):
    kept = {
        "Qt6Core.dll",
        "plugins/styles/a.dll",
        "plugins/styles/deep/b.dll",
        "plugins/qwindows.dll",
    }
    for name in (*kept, "Qt6Qml.dll", "plugins/qminimal.dll", "qml/plugins/c.dll"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    keep_only(tmp_path, ["**/*Qt6Core.*", "plugins/styles", "**/qwindows.*", "**/styles/a.dll"])
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.dll")} == kept
