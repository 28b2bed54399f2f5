"""Recording GIFs and videos."""
