import json
import textwrap

import pytest

from pyramid_solitaire import Deal, DealError, Rules, read_deals, read_position, solve
from tests.support import DATA, SAMPLE

LINE = " ".join(SAMPLE.cards)
LAYOUT = (DATA / "typed/ok-layout.txt").read_text()
*ROWS, _, STOCK = LAYOUT.splitlines()
RANKS = " ".join(card[0] for card in SAMPLE.cards)
RANK_ROWS = "\n".join(" ".join(card[0] for card in row.split()) for row in [*ROWS, STOCK])
WITHOUT_SUITS = ("ok-ranks-only", "ok-numbers", "ok-rows-run-together")
CARDS = SAMPLE.cards
NAMES = dict(
    zip(
        "A23456789TJQK",
        ["Ace", "two", "3", "4", "5", "6", "Seven", "8", "9", "ten", "Jack", "Queen", "King"],
        strict=True,
    )
)
SUIT_NAMES = {"c": "clubs", "d": "Diamonds", "h": "hearts", "s": "spades"}
GOOD_FILES = sorted((DATA / "typed").glob("ok-*"))


def values(deals):
    return [[card.value for card in deal.cards] for deal in deals]


@pytest.mark.parametrize("path", GOOD_FILES, ids=lambda path: path.stem)
def test_every_good_file_is_the_same_game(path):
    deals = read_deals(path.read_bytes())
    assert values(deals) == values([SAMPLE])
    assert deals[0].has_suits == (deals == [SAMPLE]) == (path.stem not in WITHOUT_SUITS)
    assert values(read_deals(str(deals[0]))) == values([SAMPLE])


@pytest.mark.parametrize(
    "text",
    [
        *(
            LINE.replace(" ", gap)
            for gap in ("\t", "\u00a0", "\u3000", ";", "-", "_", "|", "=", "?", "\r")
        ),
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
        f"1. [{LINE}]",
        f"// {LINE} # hard one",
        "\n".join([*(f"Row: {row}" for row in ROWS), STOCK]),
        "\n".join(f"// {row.replace(' ', '')} # so hard" for row in [*ROWS, STOCK]),
        "\n".join(["Jack", *CARDS, "Jack"]),
        "\n".join(f"{NAMES[card[0]]} of {SUIT_NAMES[card.suit]}" for card in CARDS),
        LAYOUT.replace(" ", "#"),
        f"\x1b[32m{LINE}\x1b[0m",
        str(list(map(str, SAMPLE.cards))),
        *(LINE.replace("T", ten) for ten in ("0", "X")),
        " ".join(card[::-1] for card in CARDS),
        "".join(f"{card.suit.upper()}{card.value}" for card in CARDS),
        " ".join(f"{card.value}{card.suit}" for card in CARDS),
        ", ".join(f"{NAMES[card[0]]} of {SUIT_NAMES[card.suit]}" for card in CARDS),
        " ".join(f"{card[0]}-{card.suit}" for card in CARDS),
        "".join(chr(0x1F0A0 + 16 * "shdc".index(c.suit) + c.value + (c.value > 11)) for c in CARDS),
        f'Deck deck = new Deck("{LINE}"); // hard one',
        f"int cards[52] = {{{', '.join(str(card.value) for card in CARDS)}}};",
        json.dumps({"stock": CARDS[28:], "pyramid": CARDS[:28]}, indent=2),
        f"See https://example.org/p/{LINE.replace(' ', '')}?v=2",
        f"https://example.org/?stock={'%2C'.join(CARDS[28:])}&pyramid={'+'.join(CARDS[:28])}",
        f"https://example.org/?cards={LINE.replace(' ', '')}&redeals=2",
        LAYOUT.replace("3s", "Stock 3s"),
        "\n".join([*ROWS, "--", f"Stock (bottom to top): {' '.join(CARDS[:27:-1])}"]),
        f"Game two {LINE} note: hard",
        *(f"{title}\n{RANKS}" for title in ("Stuck at 3", "2025-03-11", "11/12/2025", "Why?", "?")),
        *(f"{title}\n{RANK_ROWS}" for title in ("Board 1 of 3", "Pyramid (28 cards)", "Deck #27")),
        f"Deck:\n{LAYOUT}",
        "\n".join(f"{row}  # row {number}" for number, row in enumerate([*ROWS, STOCK], 1)),
        f"seed=12\n{RANKS}\nredeals = 2",
        "\n".join(" -- ".join(line.split()) for line in LAYOUT.splitlines()),
        f"{LINE}?",
        f"A=1 J=11 Q=12 K=13\n{LAYOUT}",
        f"https://example.org/?deal=7&deck={LINE.replace(' ', '')}",
        LINE.replace("Qh", "??"),
        *("\n".join([*ROWS, *textwrap.wrap(STOCK, 3 * cards)]) for cards in (1, 3, 8, 12)),
        "\n".join([*ROWS, "", STOCK[:23], STOCK[23:]]),
        "\n".join(f"{number}) {row}" for number, row in enumerate(RANK_ROWS.splitlines(), 1)),
        "\n".join(f"{n},{','.join(row.split())},," for n, row in enumerate([*ROWS, STOCK], 1)),
        "\n".join(f"{n}. {c}" for part in (CARDS[:28], CARDS[28:]) for n, c in enumerate(part, 1)),
        json.dumps(dict(enumerate(CARDS))),
        f"deal,cards,winnable\n7,{LINE},yes",
        f"deal,cards,winnable\n7,{LINE},1",
        f'Pyramid,Stock\n"{LINE[:83]}","{STOCK}"',
        "\n".join(["Suit,Rank", *(f"{SUIT_NAMES[c.suit]},{c.value}" for c in CARDS)]),
        "\n".join(f'"{NAMES[c[0]]}";"{c.suit.upper()}"' for c in CARDS),
        json.dumps([{"suit": SUIT_NAMES[c.suit], "rank": c.value} for c in CARDS]),
        json.dumps([f"{card[0]}{'♣♦♥♠'['cdhs'.index(card.suit)]}" for card in CARDS]),
        json.dumps({"name": "Mine", "seed": 12, "deal": {"cards": LINE}}),
        json.dumps([*(row.split() for row in ROWS), CARDS[28:]], indent=1),
        f"solve_pyramid('{LINE}'.split())",
        "String cards = " + " +\n".join(f'"{row.strip()} "' for row in [*ROWS, STOCK]) + ";",
        f"text = {LAYOUT!r}",
        f'my_deck = """\n{LAYOUT}"""',
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_other_ways_to_type_it(text):
    assert values(read_deals(text)) == values([SAMPLE])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("title", ["", "Трудная\n", "Bob’s “game”\n"], ids=ascii)
def test_symbols_are_not_taken_for_another_encoding(title, encoding):
    symbols = LAYOUT.translate(str.maketrans("cdhs", "♣♦♥♠"))
    pictures = (0x1F0A0 + 16 * "shdc".index(c.suit) + c.value + (c.value > 11) for c in CARDS)
    for text in (symbols, "".join(map(chr, pictures))):
        assert read_deals(f"{title}{text}".encode(encoding)) == [SAMPLE]


@pytest.mark.parametrize("deal", [LINE, LAYOUT, RANKS], ids=["line", "rows", "ranks"])
@pytest.mark.parametrize("aside", ["--", "-- deal --", "Discard:\n", "Waste: --\n"])
def test_a_whole_deal_has_no_use_for_gaps_or_empty_piles(deal, aside):
    text = "\n".join([aside, deal.strip(), aside, deal.strip(), aside])
    assert values(read_deals(text)) == values([SAMPLE, SAMPLE])


@pytest.mark.parametrize(("label", "gap"), [("Pyramid: ", " "), ("// ", " "), ("", " // ")])
def test_a_lone_rank_in_a_row_is_no_title_or_remark(label, gap):
    deal = Deal.numbered(1)
    assert deal.cards[0][0].isdigit()
    rows = (gap.join(card[0] for card in row.split()) for row in str(deal).splitlines()[:7])
    stock = gap.join(card[0] for card in deal.cards[28:])
    assert values(read_deals(label + "\n".join([*rows, stock, "Level: 2"]))) == values([deal])


def test_nor_is_an_apex_among_labelled_rows():
    rows = RANK_ROWS.replace("T", "10").splitlines()
    text = "\n".join(f"R{number}: {row}" for number, row in enumerate(rows, 1))
    assert values(read_deals(text)) == values([SAMPLE])


def test_our_link_is_found_in_a_shared_result():
    text = "Pyramid daily, 10 Mar 2026 (Relaxed, Easy)\nWon: 1,290 points in 2:17.\nStreak: 3 days."
    read = read_position(f"{text}\nhttps://example.org/p/?deal=7&redeals=2&goal=pyramid")
    assert (read.deal.number, read.rules) == (7, Rules.RELAXED)


def test_a_link_that_names_no_rules_takes_those_of_the_text():
    assert read_position("Relaxed\nhttps://example.org/?deal=3").rules == Rules.RELAXED


@pytest.mark.parametrize("form", ["{}", "Try {}.", "({})", "<{}>,", '"{}"', "[{0}]({0})", "“{}”!"])
@pytest.mark.parametrize("join", ["&", "&amp;", "&amp;amp;", "&#38;"])
def test_a_link_survives_a_web_page_and_a_sentence(form, join):
    read = read_position(form.format(f"https://example.org/?deal=3{join}redeals=2"))
    assert (read.deal.number, read.rules) == (3, Rules.THREE_PASSES)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("base-row-first.json", "upside down"),
        ("negated-order.txt", "'not', 'in', 'reverse'"),
        ("eight-rows.txt", "another game's layout"),
        ("three-peaks-grouped.txt", "another game's layout"),
    ],
)
def test_shapes_from_other_programs_are_refused_with_their_cause(name, cause):
    with pytest.raises(DealError, match=cause):
        read_deals((DATA / "misread" / name).read_bytes())


@pytest.mark.parametrize(
    ("name", "fewest"),
    [
        *((name, 41) for name in ("arrow-label", "suit-tab-rank", "order-in-remark")),
        *((name, 22) for name in ("stars-for-gone", "dots-for-gone")),
        ("redeals-line", 0),
    ],
)
def test_or_get_their_right_answer(name, fewest):
    read = read_position((DATA / f"misread/{name}.txt").read_bytes(), Rules.RELAXED)
    assert len(solve(read, shortest=True).moves) == fewest


@pytest.mark.parametrize(
    ("lengths", "cause"),
    [
        ([1, 2, 3, 4, 5, 6, 31], "Only 6 rows are another game's"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9, 7], "Eight rows or more"),
        ([2, 4, 6, 7, 33], "Row 1 should have 1 card, not 2"),
        ([1, 3, 5, 7, 9, 27], "Row 2 should have 2 cards, not 3"),
        ([24, 10, 9, 6, 3], "TriPeaks"),
        ([7, 6, 5, 4, 3, 2, 1, 24], "upside down"),
        ([24, 7, 6, 5, 4, 3, 2, 1], "upside down"),
        ([7, 2, 3, 4, 5, 6, 1, 24], "Row 1 should have 1 card, not 7"),
        ([2] * 24 + [1] * 4, "two columns"),
    ],
    ids=str,
)
def test_another_shape_is_never_poured_into_a_pyramid(lengths, cause):
    cards = iter(CARDS)
    rows = [[next(cards) for _ in range(length)] for length in lengths]
    texts = ["\n".join(map(" ".join, rows)), json.dumps(rows, indent=1)]
    on_one_line = [gap.join(map(" ".join, rows)) for gap in (" | ", "   ", " — ", " • ")]
    on_one_line += [" ".join(map("".join, rows)), ",,".join(map(",".join, rows))]
    for text in texts + on_one_line * (cause != "two columns"):
        with pytest.raises(DealError, match=cause):
            read_deals(text)


def test_many_deals_come_in_order():
    deals = [Deal.numbered(number) for number in range(1, 6)]
    assert read_deals("\r\n".join(" ".join(deal.cards) for deal in deals)) == deals
    assert read_deals("\n\n".join(map(str, deals))) == deals
    link = f"https://example.org/?cards={''.join(CARDS)}"
    assert read_deals("\n".join([link, *map(str, deals)])) == [SAMPLE, *deals]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No cards found"),
        ("\n".join([*ROWS, f"{STOCK},Stock"]), "'stock' comes after its cards"),
        ("\n".join([*(f"Level: {row}" for row in ROWS), f"Stock: {STOCK}"]), "known: 'level'"),
        ("https://example.org/?deal=7&redeals=9", "Redeals must be"),
        (f"https://example.org/?cards={''.join(CARDS)}&game=giz", "game must be one of"),
        ("https://example.org/?deal=7&redeals=2\nRedeals: 0", "different rules"),
        ("Relaxed\nhttps://example.org/?deal=7&redeals=2", "different rules"),
        (json.dumps({str(n): c for n, c in enumerate(CARDS)}, sort_keys=True), "number is lower"),
        (
            "\n".join([*ROWS, "Stock:", *(f"{24 - n}. {c}" for n, c in enumerate(CARDS[28:]))]),
            "Line 10: Its number is lower",
        ),
        ("\n".join([*(f"Row {7 - n}: {r}" for n, r in enumerate(ROWS)), STOCK]), "number is lower"),
        ("Game #12345", "Another program's deal number"),
        (f"{LAYOUT.rstrip()} (top)", "'top' is unclear after the cards"),
        (RANK_ROWS.replace("5 5 A", "X 5 A"), "X and 0 are read as 10"),
        (
            "\n".join([*ROWS[:6], "--" + ROWS[6][2:-2] + "--", f"Stock: {STOCK[6:]}\nDiscard: 8c"]),
            'still in play go under "Waste:"',
        ),
        ("\n".join(ROWS), "Add the stock's 24 cards"),
        ("\n".join([*ROWS, "Stock: ??"]), r"one \?\? for each card"),
        (RANK_ROWS.replace("A 6 4", "A 66 4"), "Row 5 should have 5 cards, not 6"),
        ("\n".join([*ROWS, "Waste: none", STOCK]), "where the stock starts"),
        ("\n".join([STOCK, "Pyramid:", *ROWS]), 'before "Pyramid" have no label'),
        (f"Stock: {STOCK} {LINE[:83]}", "pyramid is missing"),
        (f"https://example.org/?deck={LINE.replace(' ', '')}&reverse=1", "'reverse'"),
        ("Row 1: -- -- --\n" * 8000, "Line 70: That is far more"),
        (bytes(range(256)), "not text"),
        (f"{LINE}\n{LINE[:-3]}\n{LINE}", "Line 2: .* has 51. Missing: 4h"),
        (f"{LINE} 4h", "has 53"),
        (f"Level: 4\n{RANKS[:-2]}", "has 51. Missing: 4"),
        (f"Level: 4\n{RANK_ROWS[:-2]}", "has 51. Missing: 4"),
        (f"{RANK_ROWS[:-2]}\nLevel: 4", "has 51. Missing: 4"),
        (f"Jack\n{LINE[:-3]}", "has 51. Missing: 4h"),
        (f"{LINE}\n4h", "has 1"),
        ("\n".join([*ROWS, f"Stock: {STOCK[6:]}", f"Drawn: {STOCK[:5]}"]), "'drawn' may change"),
        (f"Pyramid (bottom first): {LINE}", "start with its apex"),
        (f"{LINE}\nAce of spades\nTwo of clubs", "has 2"),
        (f"Deck (reversed): {LINE}", "what is reversed"),
        ("\n".join([*ROWS, "Waste:", STOCK]), "where the stock starts"),
        (LAYOUT.replace("Tc", "1c"), "Ac is there twice: at row 1, card 1"),
        (LAYOUT.replace("Qh", ""), "Missing: Qh. Row 4 should have 4 cards, not 3"),
        (LINE.replace("Qh", "Q"), "'q' at row 4, card 3 has no suit"),
        (LINE.replace("Qh", "1x").replace(" ", ""), "'1x' at row 4, card 3"),
        (RANKS.replace("Q", "7", 1), r"7 is there 5 times \(row 2, card 1.* Missing: Q"),
        ("\n".join([*ROWS[::-1], STOCK]), "upside down"),
        ("\n".join([STOCK, *ROWS]), "stock seems to come first"),
        (f"Pyramid: {LINE[:81]}\nStock: {LINE[81:]}", "28 cards, not 27"),
        (LAYOUT.replace("Td", "10f"), "'10f' at row 2, card 2"),
        (LAYOUT.replace("Tc", "Tx"), "Missing: Tc"),
        (LAYOUT.replace("8c", "8c then"), "'then' at stock card 3"),
        (f"{LINE[:-3]}\nWaste: 4h", "begun"),
        ((DATA / "typed/bad-tripeaks.txt").read_text(), "TriPeaks"),
        ((DATA / "typed/bad-stock-first-unlabelled.txt").read_text(), 'label both "Stock:"'),
        *((f"{STOCK}{gap}{' '.join(ROWS)}", "stock seems to come first") for gap in (" | ", ", ")),
        (f"{STOCK}   {LINE[:83]}", "stock seems to come first"),
        (" ".join("".join(c[0] for c in part) for part in (CARDS[28:], CARDS[:28])), "come first"),
        ("\n".join([STOCK[:35], STOCK[35:], *textwrap.wrap(LINE[:83], 42)]), "come first"),
        (LINE.replace("Kh Kd", "?? ??"), "2 cards are"),
        (LINE.replace("Kh", "??").replace("Tc", "??"), "Only stock cards"),
        (f"Stock: {LINE[:68]}\nPyramid: {LINE[68:]}", "28 cards, not 29"),
        (f"{LINE}\n{LINE.replace('4h', '4y')}\n{LINE}", "Line 2: '4y' at stock card 24"),
        ("words\n" * 1_000_000, "No cards found"),
        ("7c " * 100_000, "Line 1: That is too long"),
        (b" " * 16_000_001, "limit of 16 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_whatever_could_be_misread_is_refused(text, cause):
    with pytest.raises(DealError, match=cause):
        read_deals(text)
