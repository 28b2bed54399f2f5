"""The compiled loops of the renderer. They have a folder to themselves, as any edit here recompiles them."""
