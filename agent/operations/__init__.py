"""What the window asks of its worker processes. Each task is `task(session, job, *arguments)`."""
