"""Programs that write the generated files which the repository holds."""
