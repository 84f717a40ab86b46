"""The layout of the app's own text and Markdown exports."""

TITLE = "I Miss You: "
PAGE_MARK = '<meta name="generator" content="I Miss You">'
JOINT = " · "
UNDATED = "undated"
SIDES = {True: "me", False: "", None: "other"}
GENERATED = {False: "AI", True: "AI 2"}  # the second is a self-play's other side
SIMULATED = "simulated"
INDENT = "    "
DETAIL = "  - "
DETAILS = {"forwarded from": "forwarded_from", "via": "via_bot", "seconds": "duration"}
DETAILS |= {key: key for key in ("emoji", "file", "performer", "title", "address", "phone", "action", "transcript")}
DETAILS |= {key: key for key in ("latitude", "longitude")}
OPTION, REACTION = "option", "reaction"
