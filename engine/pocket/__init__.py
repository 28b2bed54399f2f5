"""Pocket Life: cells swallow lone neighbors and release them along fixed headings."""
