"""One module a section. Each has `measure(rig, options)`, and a docstring that `--help` shows."""
