"""The same hotel chat on other frameworks. Each runs from a package of its own."""
