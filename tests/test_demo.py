import subprocess
import sys


def test_the_demo_prints_a_sheet_and_a_party_without_a_token(tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--no-serve"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "70/35/14 Library Use" in run.stdout
    assert "Doctor of Medicine" in run.stdout
    assert (run.stderr, list(tmp_path.iterdir())) == ("", [])
