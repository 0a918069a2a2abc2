"""One deal as far as it has been read: its glyphs and marks, sorted into parts by their labels."""

from collections import Counter
from dataclasses import dataclass, field

from .._engine.drawing import GAP, UNKNOWN
from .._engine.errors import DealError, message_of, quoted
from .._engine.family import pile_label
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE, ROWS
from .._engine.messages import Message, message, sentences
from .._entry.layout import Layout, Lines, has_suit, place_in
from .shapes import LINE, PARAGRAPH, STOCK_FIRST, UPSIDE_DOWN, ends_in_threes, lengths_of, misshape
from .spelling import CARD, GAP_GLYPH, ITEM, MEANINGS, SUITED, glyphs_of, is_language
from .stated_rules import with_game_of_piles
from .vocabulary import Label, Order, stray_cards, unknown_label

_KEPT_AS = {"row": "pyramid", "deck": "stock", "piles": "stock"}
# Translators: The labels in quotes are typed as they stand.
_NO_PYRAMID = message('The pyramid is missing. Put it first, or label it "Pyramid:".')
# Translators: The labels in quotes are typed as they stand.
_NO_LABEL = message('The cards before "Pyramid" have no label.')
# Translators: "Its" is a numbered line of a typed deal.
_OUT_OF_ORDER = message(
    "Its number is lower than the one before. List the pyramid from its apex, and each pile from"
    " its top."
)
# Translators: The labels in quotes are typed as they stand.
_WHAT_IS_REVERSED = message('Say what is reversed: label both "Pyramid:" and "Stock:".')


@dataclass
class Draft:
    # Cards with no label begin the pyramid, and its part may run on into the stock.
    parts: dict[str, str] = field(default_factory=lambda: {"pyramid": ""})
    # The part that cards with no label join.
    part: str = "pyramid"
    labels: list[str] = field(default_factory=list)
    orders: dict[str, Order] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    cards: Counter[str] = field(default_factory=Counter)
    places: Counter[str] = field(default_factory=Counter)
    # Those that have come since the last place.
    marks: set[str] = field(default_factory=set)
    # Unknown words just before its first card: a title if the deal is one whole run.
    heading: list[str] = field(default_factory=list)
    # Cards in titles and remarks, with their words: harmless if they are also in some part.
    aside: dict[str, list[str]] = field(default_factory=dict)
    # Those of the last numbered "row", and of the last numbered line since any label.
    numbers: dict[str, list[float]] = field(default_factory=dict)
    # Whether a waste or discard took in a line with no label, which may have been the stock.
    may_hide_stock: bool = False

    @property
    def is_started(self) -> bool:
        return self.cards.total() > 0 or self.places.total() >= PYRAMID_SIZE

    @property
    def is_whole(self) -> bool:
        return self.cards.total() >= DECK_SIZE

    def ends_before(self, part: str, places: str, *, has_title: bool) -> bool:
        """Return whether these places, under the label of this part, belong to the next deal."""
        cards, name, in_pyramid = len(CARD.findall(places)), _kept_as(part), self.places["pyramid"]
        if cards > DECK_SIZE - ROWS and self.cards.total() > ROWS:
            return True
        if self.is_whole:
            return cards > 0 or name in self.parts or (name == "stock" and in_pyramid >= DECK_SIZE)
        if in_pyramid < PYRAMID_SIZE or "stock" not in self.parts:
            return False
        is_set_apart = has_title or PARAGRAPH in self.marks
        if part:
            return name == "pyramid" or (is_set_apart and part == self.labels[0])
        is_apex = not 1 < len(ITEM.findall(places)) < PYRAMID_SIZE
        return is_set_apart and is_apex and (len(self.parts) > 2 or self.places != self.cards)

    def open(self, label: Label) -> None:
        """Begin the part that a label names. With no name, go on with the last."""
        name = _kept_as(label.part) or self.part
        if label.part == "pyramid" and self.cards[name]:
            raise DealError(sentences(_NO_LABEL, STOCK_FIRST))
        if label.part and name != "pyramid" and name in self.parts:
            raise DealError(
                # Translators: {label} is an English label as it was typed, such as "waste 2".
                message("The {label} is named twice. Label each pile once.", label=pile_label(name))
            )
        if label.order == "bottom first" and name == "pyramid":
            raise DealError(UPSIDE_DOWN if label.part else _WHAT_IS_REVERSED)
        if label.order and name != "pyramid":
            if label.part == "piles" or self.cards[name]:
                raise DealError(
                    # Translators: The labels in quotes are typed as they stand.
                    message('Give each pile its own order, as in "Pile 1 (bottom first):".')
                )
            self.orders[name] = label.order
        if label.part:
            self.labels.append(label.part)
            self.numbers.pop("", None)
            if name != "pyramid":
                self.marks.clear()  # An empty line above a label does not part it from its cards.
        elif name not in ("pyramid", "stock") and not self.labels[-1].startswith("pile"):
            self.may_hide_stock = True
        self.part = name
        self.parts.setdefault(name, "")

    def count(self, kind: str, numbers: list[float]) -> None:
        """Refuse numbered lines that are out of order. A stock with no label may start again."""
        starts_stock = self.part == "pyramid" and self.places["pyramid"] == PYRAMID_SIZE
        if numbers < self.numbers.get(kind, []) and not starts_stock:
            raise DealError(_OUT_OF_ORDER)
        self.numbers[kind] = numbers

    def add(self, line: int, places: str) -> None:
        if not (count := len(ITEM.findall(places))):
            self.marks.update(places)
            return
        self.parts[self.part] += "".join(sorted(self.marks)) + places
        self.places[self.part] += count
        self.cards[self.part] += count - places.count(GAP_GLYPH)
        self.lines.append(line)
        self.marks.clear()
        # There is room for a gap between every two cards, and more.
        if self.places.total() > 4 * DECK_SIZE:
            raise DealError(message("That is far more than the 52 places of a deal."))

    def as_layout(self, lines: Lines | None, terms: dict[str, str]) -> Layout:
        # With every card on the table, a gap is only a separator. Alone, it is an empty pile.
        has_gaps = not self.is_whole or self.cards["discard"]
        texts = {
            name: text if has_gaps and self.places[name] > 1 else text.replace(GAP_GLYPH, "-")
            for name, text in self.parts.items()
        }
        if "deck" in self.labels and not ITEM.search(texts["pyramid"]):
            if self.orders.get("stock") == "bottom first":
                raise DealError(_WHAT_IS_REVERSED)
            texts["pyramid"] = texts.pop("stock")
        unknown = self._unknown_words()
        if not ITEM.search(texts["pyramid"]):
            raise unknown or DealError(_NO_PYRAMID)
        fault = self._part_off_stock(texts)
        parts = {
            name: ITEM.findall(text)[:: -1 if self.orders.get(name) == "bottom first" else 1]
            for name, text in texts.items()
        }
        _check_spelling(parts)
        return Layout(
            {name: [MEANINGS[glyph] for glyph in part] for name, part in parts.items()},
            lines,
            message_of(unknown) if unknown else fault,
            terms=with_game_of_piles(terms, self.labels),
            ends_in_threes=ends_in_threes(texts["stock"]),
            is_stock_ordered="stock" in self.orders,
            labels=tuple(self.labels),
        )

    def _unknown_words(self) -> DealError | None:
        if self.heading and not (self.is_whole and len(+self.cards) == 1):
            return unknown_label(self.heading)
        placed = SUITED.findall("".join(self.parts.values()))
        strays = [words for card, words in self.aside.items() if card not in placed]
        return stray_cards(strays[0]) if strays and not self.is_whole else None

    def _part_off_stock(self, texts: dict[str, str]) -> Message | None:
        """Give a stock with no label its own part. Return what is wrong with the pyramid."""
        pyramid = texts["pyramid"]
        ends = [item.end() for item in ITEM.finditer(pyramid)]
        fault = misshape(pyramid)
        if "stock" not in texts:
            ends = ends[:PYRAMID_SIZE]
            texts["pyramid"], texts["stock"] = pyramid[: ends[-1]], pyramid[ends[-1] :]
            # In a game that is begun, a line of cards with no label could be any pile.
            is_begun = len(texts) > 2 or GAP_GLYPH in pyramid
            is_wrapped = is_begun and len(lengths_of(texts["stock"], LINE)) > 1
            if not fault and (is_wrapped or self.may_hide_stock):
                raise DealError(
                    # Translators: The labels in quotes are typed as they stand.
                    message('Say where the stock starts, with "Stock:", even if it is empty.')
                )
        if not fault and len(ends) != PYRAMID_SIZE:
            return message("The pyramid should have 28 cards, not {number}.", number=len(ends))
        return fault


def _kept_as(part: str) -> str:
    return _KEPT_AS.get(part, part.replace("pile-", "waste-"))


def _check_spelling(parts: dict[str, list[str]]) -> None:
    items = [item for part in parts.values() for item in part]
    named = [item for item in items if MEANINGS.get(item) not in (GAP, UNKNOWN)]
    has_suits = 2 * len(SUITED.findall("".join(named))) > len(named)
    for name, part in parts.items():
        for index, item in enumerate(part):
            card = MEANINGS.get(item)
            if card in (GAP, UNKNOWN) or (card and has_suit(card) == has_suits):
                continue
            is_placed = name != "pyramid" or index < PYRAMID_SIZE
            raise DealError(
                _misspelt(item, place_in(name, index) if is_placed else None, has_suits)
            )


def _misspelt(item: str, place: Message | None, has_suits: bool) -> Message:
    """Say why a word is not a card like the others, most of which have suits or do not."""
    text = quoted(MEANINGS.get(item) or item)
    if glyphs_of(item) in MEANINGS:
        odd = _lacks_a_suit(text, place) if has_suits else _has_a_suit(text, place)
        # Translators: All of the cards should have a suit, or none of them.
        return sentences(odd, message("Give all or none."))
    if is_language(item):
        advice = message("If it is a label, start a line with it.")
    elif has_suits:
        # Translators: Keep the letters as they are.
        advice = message("Write A, 2 to 10, J, Q or K, then c, d, h or s, as in 7c.")
    else:
        advice = message("Write A, 2 to 10, J, Q or K.")
    if place:
        return sentences(
            message("{text} at {place} is not a card.", text=text, place=place), advice
        )
    return sentences(message("{text} after the pyramid is not a card.", text=text), advice)


def _lacks_a_suit(text: str, place: Message | None) -> Message:
    if place:
        return message("{text} at {place} has no suit, unlike most.", text=text, place=place)
    return message("{text} after the pyramid has no suit, unlike most.", text=text)


def _has_a_suit(text: str, place: Message | None) -> Message:
    if place:
        return message("{text} at {place} has a suit, unlike most.", text=text, place=place)
    return message("{text} after the pyramid has a suit, unlike most.", text=text)
