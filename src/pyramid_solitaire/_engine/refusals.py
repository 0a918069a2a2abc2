"""Refusals that the page gives too, without asking. It fills in the same placeholders."""

NOT_13 = "{one} and {other} make {total}, not 13."
COVERED_BY_ONE = "{card} is covered by {one}."
COVERED_BY_TWO = "{card} is covered by {one} and {other}."
