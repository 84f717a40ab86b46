"""Files in, plain Chat and Message values out."""
