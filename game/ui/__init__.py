"""Widgets and layout. Each frame lists its widgets anew, and only those that changed are drawn."""
