"""Sets how much input is accepted. Each limit lies far above any real export."""

MB = 1 << 20
GB = 1 << 30

FILE_BYTES = 16 * GB  # one JSON or CSV export, or one media file
TEXT_BYTES = 256 * MB  # one text file
PAGE_BYTES = 64 * MB  # one HTML page, which holds 1,000 messages
IMAGE_BYTES = 64 * MB  # one screenshot
IMAGES = 500  # screenshots in one drop
VALUE_CHARS = 16 * MB  # one JSON string or one CSV cell
NESTING = 100  # levels of JSON
FOLDER_DEPTH = 32
FILES = 1_000_000  # in one drop or one zip
UNPACKED_BYTES = 256 * GB  # one zip
PACKING_RATIO = 200  # of a zip that unpacks to more than PACKING_GRACE; real exports stay under 50
PACKING_GRACE = 64 * MB
