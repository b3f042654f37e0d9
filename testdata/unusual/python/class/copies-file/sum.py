"""It copies a file with its permissions and times."""
import pathlib
import shutil
import tempfile

from adding import add_up

with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    (folder / "first").write_text(str(add_up()))
    shutil.copy(folder / "first", folder / "second")
    shutil.copy2(folder / "second", folder / "third")
    print("Sum:", (folder / "third").read_text())
