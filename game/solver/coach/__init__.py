"""The hint that does not peek, reasons for hints, and the review. docs/coach.md has the methods."""
