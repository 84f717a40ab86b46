from ingest.common import keyslots, vault
from ingest.common.cipher import Key

PASSCODE = "pear tree 1961"
RECOVERY_KEY = "TBP5-WPKX-FBFC-3QAG-6ZK2-6K8N"


def lock_empty(folder):
    """Gives a folder without data a passcode, and leaves it unlocked."""
    folder.mkdir(parents=True, exist_ok=True)
    key = Key.new()
    keyslots.write_slots(folder, keyslots.Slots.wrap(key, PASSCODE, RECOVERY_KEY))
    vault.hold(folder, key)
    return key
