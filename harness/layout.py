"""Measures the screen in front, and names whatever a player could not read or reach."""

from typing import NamedTuple

from playwright.sync_api import Page


class View(NamedTuple):
    width: int
    height: int
    # The browser's own font size, in pixels.
    text: int = 16
    # Large print and Other hand, together.
    has_options: bool = False


_FAULTS = """(mayScroll) => {
  const SMALLEST_TARGET = 40, SMALLEST_TEXT = 14, SLACK = 1;
  const screen = document.querySelector('dialog[open], :popover-open')
    ?? document.querySelector('#table');
  const faults = new Set();
  const remembering = (find, known = new Map()) => (node) =>
    known.get(node) ?? known.set(node, find(node)).get(node);
  const styleOf = remembering(getComputedStyle);
  const shown = remembering((node) => node.checkVisibility({ checkVisibilityCSS: true })
    && !node.closest('.unseen, svg, select *, .card *'));
  const all = (selector) => [...screen.querySelectorAll(selector)].filter(shown);
  const nameOf = (node) => node.id || node.ariaLabel || node.dataset.card
    || node.textContent.trim().slice(0, 30);
  const boxOf = remembering((node) => node.getBoundingClientRect());
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const holds = (outer, box) =>
    box.left > outer.left - SLACK && box.right < outer.right + SLACK
    && box.top > outer.top - SLACK && box.bottom < outer.bottom + SLACK;
  const scrolls = (node) => /auto|scroll/.test(styleOf(node).overflowY);

  // Every box around a node that cuts off its content, innermost first.
  const framesOf = remembering((node) => [
    ...styleOf(node).overflow === 'visible' || node.matches('input, select, textarea')
      ? [] : [node],
    ...node.matches(':root, :modal, :popover-open') ? [] : framesOf(node.parentElement)]);
  // Scrolling up and down is allowed; scrolling sideways is not.
  const isCutOff = ({ node, box }) => {
    for (const frame of framesOf(node)) {
      const { left, right, top, bottom } = boxOf(frame), start = top - frame.scrollTop;
      const reach = scrolls(frame)
        ? { left, right, top: start, bottom: start + frame.clientTop + frame.scrollHeight }
        : { left, right, top, bottom };
      if (!holds(reach, box)) return true;
      if (scrolls(frame)) box = boxOf(frame);
    }
    return !holds({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, box);
  };

  const parts = [];
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode, node = text.parentElement, range = new Range();
    if (!text.data.trim() || !shown(node)) continue;
    const name = `"${text.data.trim().slice(0, 30)}"`;
    const size = parseFloat(styleOf(node).fontSize);
    if (size < SMALLEST_TEXT) faults.add(`small text: ${name}, ${size} px`);
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      const owner = node.closest('button, #review, #result, #ranks span');
      if (owner && !holds(boxOf(owner), owner.id === 'review'
        ? { ...box, top: boxOf(owner).top, bottom: boxOf(owner).bottom } : box))
        faults.add(`spills: ${name}`);
      parts.push({ node, name, box });
    }
  }
  const controls = all('button, select, textarea, summary, input:not(.check *), label.check');
  const pictures = all('#discard, #discard .card, #result img, #ranks span, button > .icon');
  for (const node of [...controls, ...pictures])
    parts.push({ node, name: nameOf(node), box: boxOf(node) });

  for (const part of parts) if (isCutOff(part)) faults.add(`cut off: ${part.name}`);

  // The result card lies over the stage, and can be put away.
  const liesUnderCard = (node) => !document.getElementById('result').hidden
    && node.closest('#pyramid, .discard, #sounds, .heading, .figures');
  // The chooser's deals stay in sight on a bar, under which its games scroll.
  const isPinned = (node) => node.closest('#starters')
    && styleOf(node.closest('#starters')).position === 'sticky';
  const mayOverlap = (a, b) => a.contains(b) || b.contains(a)
    || [[a, b], [b, a]].some(([over, under]) => isPinned(over) && under.closest('#games'))
    || ['#pyramid', '#discard'].some((heap) => a.closest(heap) && b.closest(heap))
    || [[a, b], [b, a]].some(([over, under]) => over.closest('#result') && liesUnderCard(under));
  // Two parts are compared as they lie in the frame that holds them both.
  const seenBeside = (part, other) => framesOf(part.node)
    .filter((frame) => !frame.contains(other.node))
    .reduce((box, frame) => meet(box, boxOf(frame)), part.box);
  parts.sort((a, b) => a.box.top - b.box.top).forEach((a, index) => {
    for (let b; (b = parts[++index]) && b.box.top < a.box.bottom;)
      if (hasArea(meet(a.box, b.box)) && !mayOverlap(a.node, b.node)
        && hasArea(meet(seenBeside(a, b), seenBeside(b, a))))
        faults.add(`overprinted: ${a.name} and ${b.name}`);
  });

  for (const face of screen.querySelectorAll('[aria-pressed=true] .face')) {
    const { x, y, width } = boxOf(face);
    if (Math.min(x, y) < Math.max(4, width * 0.05) + 1) faults.add('cut off: a selected card');
  }

  for (const message of mayScroll ? [] : all('#message')) {
    const { width, height } = boxOf(message);
    if (height > 3.5 * parseFloat(styleOf(message).lineHeight) && width < 0.6 * innerWidth)
      faults.add('squeezed: message');
  }

  const pen = document.createElement('canvas').getContext('2d');
  for (const select of all('select')) {
    const { fontSize, fontFamily, paddingLeft } = styleOf(select), arrow = 20;
    pen.font = `${fontSize} ${fontFamily}`;
    const room = select.clientWidth - 2 * parseFloat(paddingLeft) - arrow;
    for (const { text } of select.options)
      if (pen.measureText(text).width > room) faults.add(`cut off: "${text}"`);
  }

  const scrollers = [...new Set([document.documentElement, ...parts.flatMap(
    ({ node }) => framesOf(node))])].filter((node) => node.scrollHeight > node.clientHeight + SLACK
      && (scrolls(node) || !node.parentElement));
  // Nobody thinks of scrolling these, so what is beyond their edge is lost.
  for (const node of scrollers)
    if (node.matches('.findings') || !mayScroll && (node.matches('html, body, #table, #review')
      || node.querySelector('#picture')?.checkVisibility()))
      faults.add(`scrolls: ${node.id || node.className || node.localName}`);
  const places = scrollers.map((node) => node.scrollTop);
  // Cards are no targets during a review, and a covered card is none at any time.
  for (const node of controls.filter((node) => !node.matches('.covered, .reviewing .holder'))) {
    if (liesUnderCard(node)) continue;
    const isReached = () => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const { width, height } = boxOf(node);
    if (Math.min(width, height) < SMALLEST_TARGET - 0.01)
      faults.add(`small target: ${nameOf(node)}, ${width.toFixed(1)} by ${height.toFixed(1)}`);
    if (isReached()) continue;
    if (scrollers.length) node.scrollIntoView({ block: 'center' });
    if (!isReached()) faults.add(`out of reach: ${nameOf(node)}`);
  }
  scrollers.forEach((node, index) => { node.scrollTop = places[index]; });
  return [...faults];
}"""

# Most of a resize goes on painting, on the cards' art and on the table behind a dialog.
# The content security policy allows no style element, but it does allow this.
_MEASURED_PARTS_ONLY = """const sheet = new CSSStyleSheet();
sheet.replaceSync(`body, dialog, dialog::backdrop, :popover-open { opacity: 0 }
  body > .unseen, .face svg > *, .back svg > *, body:has(> :modal) > #table { display: none }`);
document.adoptedStyleSheets = [sheet];"""

_SET_OPTIONS = """(isOn) => {
  document.documentElement.classList.toggle('large-print', isOn);
  document.getElementById('table').classList.toggle('other-hand', isOn);
}"""


class Screen:
    """One page, shown at one size after another."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.view = View(0, 0)

    def draw_only_what_is_measured(self) -> None:
        """Make resizing quick, from the next time that the page loads."""
        self.page.add_init_script(_MEASURED_PARTS_ONLY)

    def show(self, view: View) -> None:
        if view[:2] != self.view[:2]:
            self.page.set_viewport_size({"width": view.width, "height": view.height})
        if view.text != self.view.text:
            self.session.send("Page.setFontSizes", {"fontSizes": {"standard": view.text}})
        if view.has_options or self.view.has_options:
            self.page.evaluate(_SET_OPTIONS, view.has_options)
        self.view = view

    def faults(self, *, may_scroll: bool = False) -> list[str]:
        """Return what is wrong. With enlarged text, the table may always scroll."""
        is_enlarged = self.view.text > 16 or self.view.has_options
        return list(self.page.evaluate(_FAULTS, may_scroll or is_enlarged))
