import shutil

import pytest

from bot.gamedata import files


@pytest.fixture
def edit_data(tmp_path, monkeypatch):
    """Replace some text in a copy of `data/`, which uncached loads then read."""
    copy = shutil.copytree(files.ROOT, tmp_path / "data")
    monkeypatch.setattr(files, "ROOT", copy)

    def edit(name, old, new):
        text = (copy / name).read_text()
        assert old in text
        (copy / name).write_text(text.replace(old, new, 1))

    return edit
