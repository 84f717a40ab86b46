"""Reads files into plain Chat and Message values."""

import os

# onnxruntime starts reporting to its maker as it is imported, before `disable_telemetry_events` can be called.
# Every process of the app imports this package first, and its children inherit the switches.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
