"""Pivot Life: isolated pivots turn the 3 × 3 block around them."""
