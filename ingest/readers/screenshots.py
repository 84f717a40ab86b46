"""Takes the pictures of a drop for screenshots of one chat. The OCR is in ingest/screenshots."""

from collections.abc import Sequence

from ingest import limits, screenshots
from ingest.chat import Chat, first_few
from ingest.common.errors import ReadError
from ingest.reader import Context, Reader, Scope
from ingest.sources.document import Document
from ingest.sources.telegram_layout import export_root


class ScreenshotReader(Reader):
    scope = Scope.DROP

    def recognises(self, document: Document) -> bool:
        return screenshots.is_image(document.start)

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        images = [image for image in documents if not _in_account_export(image, context)]
        if len(images) > limits.IMAGES:
            raise ReadError("There are more than {limit} pictures here; add screenshots in parts.", limit=limits.IMAGES)
        contents = []
        for image in images:
            with context.noting_failure(image):
                image.refuse_above(limits.IMAGE_BYTES)
                with image.open() as stream:
                    contents.append((image.name, stream.read()))
        if not contents:
            return []
        chat = screenshots.read_screenshots(contents, context.report, context.options.fetch)
        chat.format, chat.needs_review = "screenshots", True
        chat.source = chat.source or first_few([name for name, _ in contents])
        return [chat]


def _in_account_export(image: Document, context: Context) -> bool:
    root = export_root(image.place.parent)
    return root != image.place.parent and root in context.exports
