"""The host on a computer: HTTP, the guard, threads, and the data folder. It has no game policy."""
