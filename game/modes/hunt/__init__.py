"""The hunt: soups are searched in the background, and what lives in them is collected."""
