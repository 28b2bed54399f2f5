import pytest

import engine


@pytest.fixture(scope="session")
def load(tmp_path_factory):
    """`engine.load` on a file with this content."""
    folder = tmp_path_factory.mktemp("loaded")

    def load(content, name="pattern.rle", **overrides):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return engine.load(folder / name, **overrides)

    return load
