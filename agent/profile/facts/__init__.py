"""Facts about both people: finding, checking, superseding and deleting them."""
