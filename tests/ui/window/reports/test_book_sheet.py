"""The sheet that makes a book, in the whole window."""

import pypdfium2
from PySide6.QtCore import QPoint


def test_the_preview_follows_the_choices_and_the_book_is_saved(talk):
    talk.columns.chat_menu.popup(talk.current, QPoint(50, 50))
    talk.pick("Make a book…")
    sheet = talk.sheet
    talk.choose("Messages", "Only the favourites")
    talk.until(lambda: "no favourites" in sheet.preview.paper.note)
    talk.choose("Messages", "A range of dates")
    assert sheet.options.days == talk.current.real_span()
    sheet.dedication.setPlainText("For Ilse")
    talk.until(lambda: sheet.preview.pages)
    title_page = sheet.preview.paper.image
    talk.click("Next page")
    assert not title_page.isNull() and sheet.preview.paper.image != title_page
    sheet.save(talk.folder / "ours.pdf")
    talk.until(lambda: talk.toast == "Saved as ours.pdf.")
    with pypdfium2.PdfDocument(talk.folder / "ours.pdf") as document:
        assert document[0].get_textpage().get_text_bounded().endswith("For Ilse")
