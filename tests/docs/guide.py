import re

from harness import ROOT

DOCS = ROOT / "docs"


def guide_files():
    return dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", (DOCS / "first-flow.md").read_text(), re.M | re.S))


def write_guide(folder):
    for name, content in guide_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
