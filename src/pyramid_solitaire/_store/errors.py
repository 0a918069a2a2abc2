"""The store's error, apart so that the command can catch it without loading the store."""


class StoreError(Exception):
    """The saved games cannot be read or written. The message says what to do."""
