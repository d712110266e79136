"""`frontdesk import` and `export`, as an operator with hotels in Lisbon and Porto uses them."""

import csv
import json
import re
from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random
from zipfile import ZipFile

import openpyxl
import pytest
from typer.testing import CliRunner

from frontdesk.cli import app
from frontdesk.testing import Conversation
from harness import DATA
from pricing_fn.catalogue import load_catalogue
from shared.brand import load_brand
from shared.pricing import Search

PORTUGAL = {"locale": "pt-PT", "distanceUnit": "km", "currency": {"code": "eur", "symbol": "€"}}
HOTELS = """\
Hotel,City,Address,Room,Sleeps,Rooms,Price,Amenities,Airport,Center
Casa Tejo,Lisbon,"Rua do Açúcar, 1",Double,2,8,95.50,"free WiFi, Rooftop bar",7,1.5
Casa Tejo,Lisbon,"Rua do Açúcar, 1",Suite,3,2,130,"free WiFi, Rooftop bar",7,1.5
São Roque,Lisbon,Largo Dois 2,Double,2,5,1200,parking,,
Casa Douro,Porto,Cais Três 3,Suite,4,3,110,gym,12,2
"""
RATES = """\
Hotel,Room,From,To,Price,Min stay,Closed
Casa Tejo,Suite,2027-06-05,2027-09-15,180.50,3,
Casa Douro,,2027-03-05,2027-03-06,,,yes
"""
CHARGES = """\
Hotel,Charge,Percent,Amount,Per,Max nights
,VAT,6%,,,
Casa Tejo,City tax,,4,per person per night,7
"""


@pytest.fixture
def frontdesk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words, typed=None: CliRunner().invoke(app, [*map(str, words)], typed, catch_exceptions=False)


@pytest.fixture
def lisbon(data):
    """The sample's folder, with a Portuguese brand."""
    (data / "brand.json").write_text(json.dumps(json.loads((data / "brand.json").read_text()) | PORTUGAL))
    return data


@pytest.fixture
def load(frontdesk, lisbon, tmp_path):
    def load(*options, encoding="utf-8", **sheets):
        for name, text in sheets.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding, newline="")
        return frontdesk("import", *(f"{name}.csv" for name in sheets), "--data", lisbon, *options)

    return load


def files(data):
    return {path.name: path.is_file() and path.read_bytes() for path in data.iterdir()}


def search(data, start, nights, **criteria):
    end = date.fromisoformat(start) + timedelta(nights)
    return load_catalogue(data).search(Search(start_date=start, end_date=end, **criteria))


def prices(data):
    """Of every room, on twenty stays across a year."""
    catalogue, random = load_catalogue(data), Random(1)
    found = []
    for _ in range(20):
        start = date(2027, 1, 1) + timedelta(random.randrange(365))
        results = catalogue.search(Search(start_date=start, end_date=start + timedelta(random.randint(1, 9)), guests=2))
        found += [
            (hotel.model_dump(exclude={"sleeps"}), catalogue.brand.sleeps(rate.room_type, hotel.sleeps))
            for hotel in sorted(results.hotels, key=lambda hotel: hotel.hotel_id)
            for rate in (hotel, *hotel.alternatives)
        ]
    return found


def keep_only_the_brand(data):
    brand = json.loads((data / "brand.json").read_text())
    for file in data.glob("*.json"):
        file.unlink()
    (data / "brand.json").write_text(
        json.dumps({k: v for k, v in brand.items() if k not in ("roomTypes", "amenities")})
    )


@pytest.mark.parametrize("prepare", [lambda data: None, keep_only_the_brand], ids=["over the sample", "brand alone"])
def test_a_first_import_sells_at_the_sheets_prices(load, lisbon, frontdesk, monkeypatch, prepare):
    prepare(lisbon)
    assert "Imported 3 hotels, with prices in EUR." in load(rates=RATES, hotels=HOTELS, charges=CHARGES).output
    [tejo] = search(
        lisbon, "2027-06-04", 3, city="Lisbon", sleeps=3, guests=2, max_distance_miles={"airport": 5}
    ).hotels
    assert (tejo.hotel_id, tejo.address) == ("casa-tejo", "Rua do Açúcar, 1")
    assert tejo.prices == [130, Decimal("180.50"), Decimal("180.50")]
    assert [(it.label, it.amount) for it in tejo.charges] == [("VAT", Decimal("29.46")), ("City tax", 24)]
    assert load_brand(lisbon).formats.distance(tejo.distance_miles.city_center) == "1,5 km"
    assert [it.rule for it in search(lisbon, "2027-03-05", 1, city="Porto").restrictions] == ["closed"]
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(lisbon))
    assert "No faults" in frontdesk("check").output


def test_new_words_join_the_vocabulary_and_claim_no_more_than_the_sheet(load, lisbon):
    load(hotels=HOTELS)
    brand, hotels = load_brand(lisbon), load_catalogue(lisbon).hotels
    assert {room: it.sleeps for room, it in brand.room_types.items()} == {"suite": 4, "Double": 2}
    assert [[brand.amenities[key].label for key in hotel.amenities] for hotel in hotels] == [
        ["free WiFi", "Rooftop bar"],
        ["fitness center"],
        ["parking"],
    ]
    assert "car park" in brand.amenities["parking"].synonyms
    assert "parking" not in brand.amenities["freeParking"].synonyms


def test_an_amenity_in_other_words_is_not_denied(load, lisbon):
    for _ in range(2):  # the second import finds the new words in brand.json
        load(hotels=HOTELS.replace("gym", '"dogs welcome, heated pool, pool table, no cats"'))
        brand, [douro] = load_brand(lisbon), search(lisbon, "2027-07-01", 1, city="Porto").hotels
        assert douro.amenities == ["petFriendly", "heatedPool", "poolTable", "noCats"]
        assert [brand.amenities[key].synonyms for key in douro.amenities[1:]] == [["pool", "swimming pool"], [], []]


def test_likely_slips_are_warned_of(load):
    assert "Warning" not in load(hotels=HOTELS, charges=CHARGES).output
    output = load(
        hotels=HOTELS + "Casa Duoro,Potro,Cais Três 3,Double,2,3,90,,,\n",
        rates=RATES.replace("2027-03", "2017-03").replace("2027-09", "2072-09"),
        charges=CHARGES.replace("Max nights", "Max. Nächte"),
    ).output
    for words in (
        "New hotels: Casa Duoro.\nNew cities: Potro.",
        "Casa Douro and Casa Duoro are two hotels at one address",
        "Porto and Potro are two cities",
        "Casa Douro from 2017-03-05 to 2017-03-06 has passed",
        "to 2072-09-15 ends in over 10 years",
        "'Max. Nächte' is no known column. Is it Max nights?",
    ):
        assert words in output


def test_commands_use_the_data_folder_that_they_are_run_beside(load, frontdesk, monkeypatch):
    monkeypatch.delenv("FRONTDESK_DATA_DIR", raising=False)
    load(hotels=HOTELS)
    assert "Casa Tejo" in frontdesk("chat", typed=f"{date.today() + timedelta(60)} for 2 nights, search\n").output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_sheets_as_people_save_them_read_like_clean_ones(load, lisbon, encoding):
    load(hotels=HOTELS, rates=RATES)
    clean = files(lisbon)
    hotels = (
        "Our hotels, 2027;;;\r\n\r\n"
        " PRICE (€) ;room type;hotel;city;ADDRESS;sleeps;rooms;Amenities;Airport;Centre;Notes\r\n"
        '95,50 €;Double;Casa Tejo;Lisbon;Rua do Açúcar, 1;2;8;"free wifi; Rooftop bar";7 km;1,5;call first\r\n'
        "€130,-;SUITE;;;;3;2,0\r\n;;;;;\r\n"
        "1.200;double; São\xa0 Roque ;LISBON;Largo Dois 2;2;5;Parking;-;\r\n"
        "EUR 110.00;suite;Casa Douro;Porto;Cais Três 3;4;3;Gym;12;2\r\n"
    )
    rates = (
        "hotel\troom\tfrom\tto\tprice\tMin. stay\tclosed\n"
        "casa tejo\tsuite\t05/06/2027\t15-Sep-27\t180,5\t3 nights\t\n"
        "casa-douro\t\t5.3.27\t2027-03-06 00:00:00\t\t\tX\n"
    )
    output = load(hotels=hotels, rates=rates, encoding=encoding).output
    assert files(lisbon) == clean, output
    assert "Read 05/06/2027 as Saturday, 5 June 2027" in output
    assert "Ignored in hotels.csv: the columns Notes." in output


def test_a_workbook_with_real_dates_and_several_tabs_reads_like_clean_sheets(load, lisbon, frontdesk, tmp_path):
    load(hotels=HOTELS, rates=RATES, charges=CHARGES)
    clean = files(lisbon)
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for text in (RATES, CHARGES, HOTELS):
        tab = book.create_sheet()
        for row in [["Season 2027"], [], *csv.reader(text.splitlines())]:
            tab.append(row)
    _, rates, charges, hotels = book.worksheets
    rates["C4"], rates["D4"], rates["E4"], rates["G5"] = (
        datetime(2027, 6, 5),
        date(2027, 9, 15),
        180.50000000000003,
        True,
    )
    charges["C4"], charges["C4"].number_format = 0.06, "0%"
    hotels["G5"], hotels["F5"] = 130, 2.0
    book.save(tmp_path / "all.xlsx")
    (lisbon / "dates.json").unlink()
    (lisbon / "charges.json").unlink()
    assert "Skipped all.xlsx (Sheet)" in frontdesk("import", "all.xlsx", "--data", lisbon).output
    assert files(lisbon) == clean


def import_formatted(frontdesk, data, number_format):
    book = openpyxl.Workbook()
    for row in csv.reader(HOTELS.splitlines()):
        book.active.append(row)
    book.active["G3"], book.active["G3"].number_format = 135, number_format
    book.save("hotels.xlsx")
    return frontdesk("import", "hotels.xlsx", "--data", data)


@pytest.mark.parametrize(
    ("number_format", "sign"),
    [('"$"#,##0.00', "$"), ("[$£-809]#,##0.00", "£"), ("0.00\\ [$USD]", "USD"), ('_-* #,##0\\ "zł"_-;@', "zł")],
)
def test_a_price_that_is_formatted_in_another_currency_is_refused(frontdesk, lisbon, number_format, sign):
    before = files(lisbon)
    said = " ".join(import_formatted(frontdesk, lisbon, number_format).output.split())
    assert "row 3, column Price" in said and f"is formatted in {sign}, so it is not in EUR" in said
    assert files(lisbon) == before


@pytest.mark.parametrize("number_format", ["0.00\\ [$€-816];[Red]-0.00", '0 "EUR"', "[$-409]0.00_$", '0" a night"'])
def test_a_format_with_the_brands_currency_or_none_is_taken(frontdesk, lisbon, number_format):
    assert import_formatted(frontdesk, lisbon, number_format).exit_code == 0
    assert search(lisbon, "2027-02-01", 1, hotel_ids=["casa-tejo"], room_types=["suite"]).hotels[0].prices == [135]


def test_utf_8_with_no_mark_is_not_taken_for_another_encoding(load, lisbon):
    """Google Sheets and LibreOffice save it so."""
    load(hotels="Hotel;City;Address;Room;Sleeps;Rooms;Price\r\nCasa;Casa;Rua 1;suite;2;3;€130\r\n")
    assert search(lisbon, "2027-07-01", 1).hotels[0].prices == [130]


def test_a_separator_line_and_spare_check_boxes_are_passed_over(load, lisbon):
    load(hotels=HOTELS, rates=RATES)
    clean = files(lisbon)
    result = load(rates=f"sep=;\n{RATES},,,,,,FALSE\n".replace(",", ";"))
    assert (result.exit_code, files(lisbon)) == (0, clean)


def save_tab(file, text, merged=()):
    book = openpyxl.Workbook()
    for row in csv.reader(text.splitlines()):
        book.active.append([cell or None for cell in row])
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(file)
    return file


def test_a_merged_cell_counts_in_each_of_its_rows(load, lisbon, frontdesk, tmp_path):
    rates = "Hotel,Room,From,To,Price,Min stay\n\nCasa Tejo,Suite,2027-06-01,2027-06-30,180,2\n"
    rates += "Casa Tejo,Suite,2027-09-01,2027-09-30,180,3\n"
    charges = "Hotel,Charge,Percent\nCasa Tejo,VAT,6\nCasa Tejo,Service,10\n"
    load(hotels=HOTELS, rates=rates, charges=charges)
    clean = files(lisbon)
    books = [
        save_tab(tmp_path / "rates.xlsx", rates, ["A1:A2", "B1:B2", "B3:B4", "E3:E4"]),
        save_tab(tmp_path / "charges.xlsx", charges, ["A2:A3"]),
    ]
    result = frontdesk("import", *books, "--data", lisbon)
    assert (result.exit_code, files(lisbon)) == (0, clean)


@pytest.mark.parametrize(
    ("cell", "outcome"),
    [
        ('<c r="E2"><f>90*2</f><v>180</v></c>', [180] * 3),
        ('<c r="E2"><f t="shared" si="0"/><v>180</v></c>', [180] * 3),
        ('<c r="E2" t="str"><f>""</f><v></v></c>', [130] * 3),
        ('<c r="E2"><f>90*2</f><v/></c>', "is a formula with no result"),
        ('<c r="E2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "is a spreadsheet's error"),
    ],
)
def test_a_formula_is_read_as_its_saved_result(load, lisbon, frontdesk, tmp_path, cell, outcome):
    load(hotels=HOTELS)
    with ZipFile(save_tab(tmp_path / "plain.xlsx", RATES)) as plain, ZipFile(tmp_path / "rates.xlsx", "w") as book:
        for name in plain.namelist():
            book.writestr(name, re.sub(b'<c r="E2".*?</c>', cell.encode(), plain.read(name)))
    output = frontdesk("import", "rates.xlsx", "--data", lisbon).output
    if isinstance(outcome, str):
        assert "row 2, column Price" in output and outcome in output
    else:
        assert "Imported 2 dated rules" in output
        assert search(lisbon, "2027-07-01", 3, sleeps=3, city="Lisbon").hotels[0].prices == outcome


@pytest.mark.parametrize(
    ("sheet", "old", "new", "message"),
    [
        ("hotels", ",130,", ",ask us,", "row 3, column Price: 'ask us' must be an amount"),
        ("hotels", ",130,", ",$130,", "row 3, column Price: '$130' is not in EUR"),
        ("hotels", ",130,", ",-130,", "row 3, column Price: '-130' must be above 0"),
        ("hotels", ",130,", ',"1,300",', "row 3, column Price: '1,300' has three decimals"),
        ("hotels", ",130,", ",130-150,", "row 3, column Price: '130-150' must be a number"),
        ("hotels", ",130,", ",,", "row 3, column Price: the cell must be filled in"),
        ("hotels", ",130,", ",130,50,", "row 3, column K: '1.5' has no heading"),
        ("hotels", "Suite,3,2", "Suite,3,2.5", "row 3, column Rooms: '2.5' must be a whole number"),
        ("hotels", "Suite,3", "double,3", "row 3, column Room: 'double' is given for Casa Tejo already"),
        ("hotels", "São Roque", "Casa Tejo", "row 4, column Address: 'Largo Dois 2' differs"),
        ("hotels", "São Roque", "São\0Roque", "row 4, column Hotel: 'São\\x00Roque' must not hold"),
        ("hotels", "Largo", '"Largo', "row 4: unexpected end of data"),
        ("hotels", "Price", "Price (USD)", "row 1: 'Price (USD)' is not in EUR"),
        ("hotels", "Porto", "#REF!", "row 5, column City: '#REF!' is a spreadsheet's error"),
        ("hotels", "Sleeps", "Beds", "row 1: a Hotels sheet also needs the column Sleeps"),
        ("hotels", "Airport", "price", "row 1: 2 columns are headed Price"),
        (
            "rates",
            "Casa Tejo",
            "Casa Teja",
            "row 2, column Hotel: 'Casa Teja' is not the name or the id of a hotel. Is",
        ),
        ("rates", "180.50,3,", "180,25,,", "row 2, column Price: '180' may be the first half of 180,25"),
        ("rates", "Suite", "Loft", "row 2, column Room: 'Loft' is not a room type of Casa Tejo"),
        ("rates", "2027-09-15", "09/15/2027", "row 2, column To: '09/15/2027' is not a date when read day first"),
        ("rates", "2027-09-15", "15 September", "row 2, column To: '15 September' must be a date with its year"),
        ("rates", "2027-09-15", "2027-01-15", "row 2, column To: '2027-01-15' is 2027-01-15, which is before From"),
        ("hotels", ",130,", ",13O €,", "row 3, column Price: '13O €' must be an amount"),
        ("rates", "2027-09-15", "31.09.2027", "row 2, column To: '31.09.2027' is no day of that month"),
        ("rates", "Price", "Prize", "row 1: 'Prize' is no known column. Is it Price?"),
        ("rates", "Closed", "Closd", "row 1: 'Closd' is no known column. Is it Closed?"),
        ("rates", "yes", "maybe", "row 3, column Closed: 'maybe' must be yes or no"),
        ("charges", "City tax", "VAT", "row 3, column Charge: 'VAT' would be charged twice"),
        ("charges", "per person per night", "daily", "row 3, column Per: 'daily' must be night, guest"),
    ],
)
def test_a_fault_is_named_and_changes_nothing(load, lisbon, sheet, old, new, message):
    sheets, before = {"hotels": HOTELS, "rates": RATES, "charges": CHARGES}, files(lisbon)
    result = load(**sheets | {sheet: sheets[sheet].replace(old, new, 1)})
    assert f"{sheet}.csv: {message}" in result.output
    assert (result.exit_code, files(lisbon)) == (1, before)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xlsx", b"Hotel,City", "cannot be read as a workbook"),
        ("a.xls", b"", "is neither .csv nor .xlsx"),
        ("a.csv", b"", "no row has the headings"),
        ("a.csv", HOTELS.splitlines()[0].encode(), "has no hotels"),
    ],
)
def test_a_file_that_is_no_sheet_is_named(frontdesk, data, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    assert f"{name}: {message}" in frontdesk("import", name, "--data", data).output


def test_a_sheet_replaces_its_own_part_and_the_rest_stays(load, lisbon):
    load(hotels=HOTELS, rates=RATES, charges=CHARGES)
    output = load(hotels=HOTELS.replace("Casa Douro", "Casa Minho")).output
    assert "Hotels that are no longer sold: Casa Douro." in output
    assert "Kept 1 dated rule.\nDropped 1 dated rule" in output
    assert search(lisbon, "2027-07-01", 3, sleeps=3, city="Lisbon").hotels[0].prices == [Decimal("180.50")] * 3
    load(rates=RATES.splitlines()[0])
    [tejo] = search(lisbon, "2027-07-01", 1, sleeps=3, city="Lisbon").hotels
    assert (tejo.prices, tejo.total) == ([130], Decimal("141.80"))


def test_a_booked_hotel_is_not_orphaned(frontdesk, data, tmp_path, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data))
    day = date.today() + timedelta(60)
    typed = f"{day} for 2 nights, search\nbook Alder House\nAnn Lee, ann@example.com\nyes\n"
    frontdesk("chat", typed=typed)
    assert "Alder House" in frontdesk("bookings").output
    before, sheet = files(data), tmp_path / "hotels.csv"
    sheet.write_text("Hotel,Id,City,Address,Room,Sleeps,Rooms,Price\nAlder Lodge,,Portland,1 Main St,one bed,2,9,99\n")
    assert "no hotel has the id alder-house (Alder House), but 1 booking" in frontdesk("import", sheet).output
    assert files(data) == before
    sheet.write_text(sheet.read_text().replace("Lodge,", "Lodge,alder-house"))
    assert frontdesk("import", sheet).exit_code == 0


@pytest.mark.parametrize("options", [[], ["--xlsx"]])
@pytest.mark.parametrize("has_own_prices", [False, True])
def test_export_then_import_gives_the_same_prices(frontdesk, load, lisbon, tmp_path, options, has_own_prices):
    if has_own_prices:
        load(hotels=HOTELS, rates=RATES, charges=CHARGES)
    else:  # a base price whose rooms cost a fraction of a cent before they are rounded
        (lisbon / "hotels.json").write_text((lisbon / "hotels.json").read_text().replace(": 120,", ": 120.57,"))
    before = prices(lisbon)
    frontdesk("export", "--data", lisbon, "--to", "out", *options)
    for file in {*lisbon.glob("*.json")} - {lisbon / "brand.json"}:
        file.unlink()
    result = frontdesk("import", *(tmp_path / "out").iterdir(), "--data", lisbon)
    assert result.exit_code == 0, result.output
    assert prices(lisbon) == before


def test_an_export_keeps_each_edited_sheet_that_it_replaces(frontdesk, lisbon, tmp_path):
    frontdesk("export", "--data", lisbon, "--to", "out")
    exported = (sheet := tmp_path / "out/hotels.csv").read_bytes()
    for number, edit in enumerate(["one edit", "another"], 1):
        sheet.write_text(edit)
        assert f"as hotels.csv.{number}.bak" in frontdesk("export", "--data", lisbon, "--to", "out").output
    kept = {file.name: file.read_text() for file in sheet.parent.glob("*.bak")}
    assert kept == {"hotels.csv.1.bak": "one edit", "hotels.csv.2.bak": "another"}
    assert sheet.read_bytes() == exported


def test_exported_text_stays_text(frontdesk, load, lisbon, tmp_path):
    load(hotels=HOTELS.replace("Casa Douro", "=1+1"))
    frontdesk("export", "--data", lisbon, "--to", "out")
    frontdesk("export", "--data", lisbon, "--to", "out", "--xlsx")
    assert "\n'=1+1;" in (tmp_path / "out/hotels.csv").read_text()
    cell = openpyxl.load_workbook(tmp_path / "out/catalogue.xlsx")["Hotels"]["A5"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    frontdesk("import", "out/hotels.csv", "--data", lisbon)
    assert "=1+1" in [hotel.name for hotel in load_catalogue(lisbon).hotels]


def test_the_manuals_sheets_give_the_manuals_price(load, lisbon):
    manual = (DATA.parent / "docs/catalogue.md").read_text()
    hotels, rates, charges = re.findall("```csv\n(.*?)```", manual, re.DOTALL)
    load(hotels=hotels, rates=rates, charges=charges)
    [tejo] = search(lisbon, "2027-06-14", 3, city="Lisbon", room_types=["suite"], guests=2).hotels
    assert (tejo.prices, tejo.total) == ([130, 180, 180], 514)


def test_an_import_says_what_it_removes_and_keeps_the_earlier_files(load, lisbon):
    load(hotels=HOTELS, rates=RATES, charges=CHARGES)
    assert not re.search("Removed|earlier", load(rates=RATES, charges=CHARGES).output)
    before = files(lisbon)
    output = load(rates="\n".join(RATES.splitlines()[:2]), charges="\n".join(CHARGES.splitlines()[:2])).output
    assert "Removed 1 earlier dated rule, including 1 closure" in output
    assert "Removed 1 earlier charge, which these sheets do not have: City tax." in output
    assert f"Kept the earlier dates.json and charges.json in {lisbon / '.replaced/2'}." in output
    assert files(lisbon / ".replaced/2") == {name: before[name] for name in ("dates.json", "charges.json")}


def test_the_samples_factors_never_price_other_hotels(load, lisbon):
    seasonal = "Hotel,City,Address,Room,Sleeps,Rooms,Price,Seasonal\nCasa,Faro,Rua 1,double,2,5,100,yes\n"
    for _ in range(2):  # over the sample, and then over this hotel at a fixed price
        assert "row 2, column Seasonal: 'yes' asks for factors" in load(hotels=seasonal).output
        load(hotels=seasonal.replace("yes", "no"))
    load(hotels=seasonal, factors="Applies to,When,Factor\nweekdays,Friday,1.5\n")
    load(hotels=seasonal.replace("100", "200"))
    assert search(lisbon, "2027-11-25", 2).hotels[0].prices == [200, 300]


def test_a_sheet_in_a_hoteliers_own_words_is_read(load, lisbon):
    hotels = (
        "Hotel,Town,Address,Room,Max Occupancy,No. of rooms,Rate (€),Facilities,Centre\n"
        "Casa,Faro,Rua 1,Double,2,20,100,Bar,500m\nVila,Faro,Rua 2,Double,2,5,120,,\nTotal,,,,,25,,,\n"
    )
    rates = "Hotel,From,To,Price,Rate,Closed\nAll,2027-12-24,2027-12-26,,XMAS,yes\n"
    assert load(hotels=hotels, rates=rates).exit_code == 0
    casa, _ = search(lisbon, "2027-12-23", 1, city="Faro").hotels
    assert (casa.prices, casa.amenities) == ([100], ["bar"])
    assert load_brand(lisbon).formats.distance(casa.distance_miles.city_center) == "0,5 km"
    assert [it.rule for it in search(lisbon, "2027-12-24", 1).restrictions] == ["closed"] * 2
    assert load(hotels="Hotel,Address,Room,Sleeps,Rooms,Price\nCasa,Rua 1,Double,2,20,100\n").exit_code == 0


def test_guests_hear_of_imported_amenities_in_their_own_words_and_no_more(load, lisbon, monkeypatch):
    brand = json.loads((lisbon / "brand.json").read_text())
    brand |= {"name": "Casas", "amenities": {"freeWiFi": {"label": "free WiFi", "synonyms": ["wifi"]}}}
    (lisbon / "brand.json").write_text(json.dumps(brand))
    hotels = HOTELS.replace("gym", '"WiFi, Free parking, Full Irish breakfast, Dog friendly"')
    assert "guests are not given the sample's answers" in load(hotels=hotels.replace("free WiFi", "Lift")).output
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(lisbon))
    with Conversation("hotel", today="2027-01-04") as chat:
        chat.say("Porto, 5 to 7 May")
        for question, answer in {
            "is there parking": "Yes, Casa Douro offers Free parking.",
            "do you serve breakfast": "Yes, Casa Douro offers Full Irish breakfast.",
            "are pets allowed": "Yes, Casa Douro is dog friendly.",
            "is there a fee for pets?": "Casa Douro is dog friendly, but I don't know what it costs.",
            "is there free wifi": "Casa Douro offers WiFi, but I don't know what it costs.",
            "is there an elevator": "No, Casa Douro lists no Lift.",
        }.items():
            assert chat.say(question).message.startswith(answer)


def test_a_later_import_does_not_take_a_plain_amenity_for_a_special_kind(load, lisbon):
    keep_only_the_brand(lisbon)
    load(hotels=HOTELS.replace("gym", "Full Irish breakfast"))
    load(hotels=HOTELS.replace("gym", "Breakfast"))
    assert search(lisbon, "2027-07-01", 1, city="Porto").hotels[0].amenities == ["breakfast"]


@pytest.mark.parametrize("command", ["check", "chat"])
def test_a_new_brand_over_the_samples_hotels_is_a_named_fault(frontdesk, data, monkeypatch, command):
    (data / "brand.json").write_text(json.dumps(json.loads((data / "brand.json").read_text()) | {"roomTypes": {}}))
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data))
    assert re.search("hotels.json: .*rooms: 'one bed' is not one of", frontdesk(command, typed="").output)
