import json
import os
import time

import pytest

from tests.aws.tools import ROOT, Sam
from tests.support.needs import need


@pytest.fixture(scope="session")
def sam(tmp_path_factory):
    folder = ROOT / os.environ.get("TOOLS", ".tools") / "sam" / "bin"
    need((folder / "sam").exists(), "sam is not installed; `make test` installs it")
    # Settings of its own, which say that it has just looked for a newer release.
    home = tmp_path_factory.mktemp("sam")
    (home / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    return Sam(folder, home)
