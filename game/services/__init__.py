"""What the App lends to every mode: settings, jobs, notices, recordings, sound, and the stack of modes."""
