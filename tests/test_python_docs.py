"""The examples in docs/python.md print what the page says that they print."""

import re
import subprocess
import sys

from scripts.server import CHECKOUT

PAGE = (CHECKOUT / "docs" / "python.md").read_text(encoding="utf-8")
WITHOUT_A_CAMPAIGN, WITH_THE_SAMPLE = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", PAGE, re.DOTALL)


def printed_by(script, install):
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        env=install.environment,
        cwd=CHECKOUT,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.stderr == ""
    return result.stdout


def test_weather_without_a_campaign(install):
    script, output = WITHOUT_A_CAMPAIGN
    assert printed_by(script, install) == output
    assert not install.data_dir.exists()


def test_playing_a_campaign(install):
    script, output = WITH_THE_SAMPLE
    install.output(*re.search(r"`hexcast (demo .*?)`", PAGE)[1].split())
    assert printed_by(script, install) == output
