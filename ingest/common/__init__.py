"""What every layer needs: errors, phrases, progress, files and the platform."""
