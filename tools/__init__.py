"""Programs for the project's own upkeep: building, generating and set-up."""
