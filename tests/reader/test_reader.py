import pytest

from pyramid_solitaire import Deal, DealError, read_deals
from tests.support import DATA, SAMPLE

LINE = " ".join(SAMPLE.cards)
LAYOUT = (DATA / "typed/ok-layout.txt").read_text()
*ROWS, _, STOCK = LAYOUT.splitlines()
RANKS = " ".join(card[0] for card in SAMPLE.cards)
GOOD_FILES = sorted((DATA / "typed").glob("ok-*"))


def values(deals):
    return [[card.value for card in deal.cards] for deal in deals]


@pytest.mark.parametrize("path", GOOD_FILES, ids=lambda path: path.stem)
def test_every_good_file_is_the_same_game(path):
    deals = read_deals(path.read_bytes())
    assert values(deals) == values([SAMPLE])
    assert "ranks-only" in path.name or deals == [SAMPLE]
    assert values(read_deals(str(deals[0]))) == values([SAMPLE])


@pytest.mark.parametrize(
    "text",
    [
        *(LINE.replace(" ", gap) for gap in ("\t", "\u00a0", "\u3000", ";", "-", "_", "|", "\r")),
        *(LAYOUT.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32", "utf-8-sig")),
        *(
            f"{title}\n{LAYOUT}"
            for title in ("Game 7", "2026-03-10", "3/3/2026", "#12", "As it was")
        ),
        f"Donne d\xe9licate\n{LAYOUT}".encode("cp1252"),
        f"{LAYOUT}\nPlease help, I have 3 left",
        f"Saved 12:10: {LINE}",
        f"Pyramid: {' '.join(ROWS)} Stock: {STOCK}",
        "\n".join([f"Stock: {STOCK}", "Pyramid:", *ROWS]),
        "\n".join([*(f"Row {n}: {row}" for n, row in enumerate(ROWS, 1)), "Stock:", STOCK]),
        LINE.replace("h", " ♥\ufe0f").replace("s", "♤"),
        RANKS.replace(" ", ""),
        f"Deck: {STOCK}\nPyramid: {' '.join(ROWS)}",
        "\n".join(["Stock", STOCK, "Pyramid", *ROWS]),
        f"Deck: {LINE}",
        f"Level: 5\nNo. 5\n10/10\n{LAYOUT}\nRedeals: 2",
        f"1. {LINE} # hard one",
        f"{LINE}:",
        LAYOUT.replace(" ", "#"),
        f"\x1b[32m{LINE}\x1b[0m",
        str(list(map(str, SAMPLE.cards))),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_other_ways_to_type_it(text):
    assert values(read_deals(text)) == values([SAMPLE])


def test_many_deals_come_in_order():
    deals = [Deal.numbered(number) for number in range(1, 6)]
    assert read_deals("\r\n".join(" ".join(deal.cards) for deal in deals)) == deals
    assert read_deals("\n\n".join(map(str, deals))) == deals


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No cards found"),
        (bytes(range(256)), "not a card|No cards"),
        (f"{LINE}\n{LINE[:-3]}\n{LINE}", "Line 2: .* has 51. Missing: 4h"),
        (f"{LINE} 4h", "has 53"),
        (LAYOUT.replace("Tc", "1c"), "'1c' at row 1, card 1"),
        (LAYOUT.replace("Qh", ""), "Missing: Qh. Row 4 should have 4 cards, not 3"),
        (LINE.replace("Qh", "Q"), "'q' at row 4, card 3 has no suit"),
        (LINE.replace("Qh", "1x").replace(" ", ""), "'1x' at row 4, card 3"),
        (RANKS.replace("Q", "7", 1), r"7 is there 5 times \(row 2, card 1.* Missing: Q"),
        ("\n".join([*ROWS[::-1], STOCK]), "upside down"),
        ("\n".join([STOCK, *ROWS]), "stock seems to come first"),
        (f"Pyramid: {LINE[:81]}\nStock: {LINE[81:]}", "28 cards before the stock, not 27"),
        (LAYOUT.replace("Td", "10f"), "'10f' at row 2, card 2"),
        (LAYOUT.replace("Tc", "Tx"), "'tx' at row 1, card 1"),
        (LAYOUT.replace("3s", "Stock 3s"), "end it with a colon"),
        (f"{LINE[:-3]}\nWaste: 4h", "no waste"),
        (LAYOUT.replace("3s", "Stock (bottom to top): 3s"), "from its top"),
        (f"Stock: {LINE[:68]}\nPyramid: {LINE[68:]}", "24 cards, not 23"),
        (f"{LINE}\n{LINE[::-1]}\n{LINE}", "Line 2: 'h4'"),
        (f"{LINE}\nGame two {LINE} note: hard", "Line 2: 'game'"),
        ("words\n" * 1_000_000, "No cards found"),
        ("7c " * 100_000, "Line 1 is too long"),
        (b" " * 16_000_001, "limit of 16 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_whatever_could_be_misread_is_refused(text, cause):
    with pytest.raises(DealError, match=cause):
        read_deals(text)
