"""The names that `frontdesk new` takes and refuses. test_wheel.py runs the project that it writes."""

import re
import tomllib

import pytest

from frontdesk.errors import CommandError
from frontdesk.new import write_project


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "package", "stack"),
    [("Dentist", "dentist", "dentist"), ("my_shop 2", "my_shop_2", "my-shop-2"), ("a/my-vet", "my_vet", "my-vet")],
)
def test_the_name_serves_for_the_package_and_the_stack(name, package, stack):
    folder = write_project(name)
    assert (folder / "src" / package / "flow.py").is_file()
    assert f"Handler: {package}.app.worker\n" in (folder / "template.yaml").read_text()
    config = tomllib.loads((folder / "samconfig.toml").read_text())
    assert config["default"]["global"]["parameters"]["stack_name"] == stack


def test_its_stack_has_no_word_of_the_hotel():
    text = (write_project("vet") / "template.yaml").read_text()
    assert re.findall(r"(?i)hotel|booking|pricing|guest|room|night", text) == []
    assert "FRONTDESK_DAILY_CONFIRMATIONS: !Ref DailyConfirmations" in text


@pytest.mark.parametrize("name", ["test", "json", "class", "Shared", "frontdesk", "pyyaml", "boto3"])
def test_a_name_that_is_taken_is_refused(name, tmp_path):
    with pytest.raises(CommandError, match="already uses the name"):
        write_project(name)
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize("name", ["2fa", "café", "a.b", "a--b", 'a"b', "a" * 51])
def test_a_name_that_cannot_be_imported_or_deployed_is_refused(name):
    with pytest.raises(CommandError, match="Start with a letter"):
        write_project(name)


def test_an_empty_folder_is_filled_and_no_file_is_ever_replaced(tmp_path):
    (tmp_path / "vet" / ".git").mkdir(parents=True)
    readme = write_project("vet") / "README.md"
    readme.write_text("Mine")
    with pytest.raises(CommandError, match="already exists"):
        write_project("vet")
    assert readme.read_text() == "Mine"
