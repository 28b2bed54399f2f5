"""The benchmarks behind docs/speed.md: `python -m tests.bench [SECTION ...]`. Run them on an idle machine."""
