import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ("agent", "components", "kb", "training")


def test_the_wheel_holds_every_file_of_the_packages_and_no_other(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist"))
    wanted = {
        f"felicity/{p.relative_to(source)}" for name in PACKAGES for p in (source / name).rglob("*") if p.is_file()
    }
    (source / "agent" / "__pycache__").mkdir()
    (source / "agent" / "__pycache__" / "cli.cpython-311.pyc").touch()

    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source], check=True)

    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name for name in names if ".dist-info/" not in name} == wanted
    assert {f"felicity/components/weights/{stage}/model.onnx" for stage in ("detector", "stylist")} <= wanted
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in names)
