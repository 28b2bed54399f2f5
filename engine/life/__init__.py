"""Plain Life: a birth and survival rule, and nothing else."""
