import pytest

from ingest.common.errors import ReadError
from tests.ingest.exports import chat_in, column
from tests.ingest.readers.phone_exports.results import said, sides

ROWS = [
    ("23/02/2015", "08:00:05", "Me", "+15550100100", "ты где?"),
    ("23/02/2015", "08:01:00", "Берг, Ода", "015550100142", 'в "Заре", скоро\nбуду'),
    ("24/02/2015", "21:00:00", "Берг, Ода", "015550100142", "Photo message"),
]


def commas(*row):
    return ",".join(row)


def tabs(day, time, name, number, text):
    return f'="{day}"\t{time}\t="{name}"\t="{number}"\t"{text}"'


def resaved(*row):
    return ";".join('"' + cell.replace('"', '""') + '"' for cell in row)


@pytest.mark.parametrize("rows", [ROWS, ROWS[::-1]])
@pytest.mark.parametrize(("dialect", "encoding"), [(commas, "utf-8-sig"), (tabs, "utf-16"), (resaved, "utf-8")])
def test_each_dialect(tmp_path, dialect, encoding, rows):
    chat = chat_in(tmp_path, "".join(dialect(*row) + "\r\n" for row in rows).encode(encoding), "Ода.csv")
    assert said(chat) == [("Me", "text", "ты где?"), ("Берг, Ода", "text", ROWS[1][4]), ("Берг, Ода", "image", "")]
    assert column(chat, "timestamp") == ["2015-02-23 08:00:05", "2015-02-23 08:01:00", "2015-02-24 21:00:00"]
    assert (chat.format, sides(chat), chat.warnings) == ("viber", ("Me", "Берг, Ода", False), [])


def test_a_date_that_fits_both_orders_is_asked_about(tmp_path):
    text = '03/02/2015,08:00:05,Я,+15550100100,"да"\n'
    assert chat_in(tmp_path, text, "Ода.csv").dates_ambiguous
    chat = chat_in(tmp_path, text, "Ода.csv", date_order="mdy")
    assert (column(chat, "timestamp"), column(chat, "text")) == (["2015-03-02 08:00:05"], ['"да"'])
    assert sides(chat) == ("Я", "Ода", False)


def test_a_broken_row_is_not_added_to_the_message_before_it(tmp_path):
    chat = chat_in(tmp_path, commas(*ROWS[0]) + "\n23/02/2015,08:01:00,Бе", "Ода.csv")
    assert said(chat) == [("Me", "text", "ты где?")]
    assert chat.warnings == ["Messages that could not be read were skipped: 1 (#2)."]


@pytest.mark.parametrize("gap", [",", ";"])
def test_a_text_that_a_spreadsheet_cut_into_cells_is_whole_again(tmp_path, gap):
    rows = (gap.join([*ROWS[0][:4], *cells]) for cells in (("да", "", ""), ("нет", " но", " скоро"), ("ок", "", "")))
    assert column(chat_in(tmp_path, "\n".join(rows), "Ода.csv"), "text") == ["да", "нет, но, скоро", "ок"]


PLAIN = [(*ROWS[0][:4], "ты где?"), *((*ROWS[1][:2], "Ода", ROWS[1][3], text) for text in ("тут, жду", "1,5\nчаса"))]
TEXTS = [row[4] for row in PLAIN]


@pytest.mark.parametrize(("dialect", "cell"), [(commas, ",seen"), (tabs, "\tseen"), (resaved, ';"seen"')])
def test_an_added_column_is_left_out_and_named(tmp_path, dialect, cell):
    chat = chat_in(tmp_path, "".join(f"{dialect(*row)}{cell}\n" for row in PLAIN), "Ода.csv")
    assert column(chat, "text") == TEXTS
    assert chat.warnings == [f"A column that was added after the text was left out ({cell[1:]})."]


def test_a_column_may_be_added_between_the_cells_of_a_text(tmp_path):
    rows = (commas(*ROWS[0][:4], text) for text in ("да,seen", "нет,seen, но скоро", "ок,seen"))
    assert column(chat_in(tmp_path, "\n".join(rows), "Ода.csv"), "text") == ["да", "нет, но скоро", "ок"]


def test_spaces_after_every_comma_are_not_the_persons(tmp_path):
    chat = chat_in(tmp_path, "\n".join(commas(*row).replace(",", ", ") for row in PLAIN), "Ода.csv")
    assert (column(chat, "text"), sides(chat)) == (TEXTS, ("Me", "Ода", False))


@pytest.mark.parametrize("order", ["43210", "10234", "01324", "01423", "01432"])
def test_moved_columns_get_their_cause(tmp_path, order):
    with pytest.raises(ReadError, match="columns moved"):
        chat_in(tmp_path, "\n".join(commas(*(row[int(at)] for at in order)) for row in PLAIN), "Ода.csv")
