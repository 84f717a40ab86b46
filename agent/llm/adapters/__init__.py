"""A persona's trained adapters on disk, with the plan and the outcome of their training."""
