"""Measures the screen in front, and names whatever a player could not read or reach."""

from typing import Literal

from playwright.sync_api import Page

TextSize = Literal["normal", "browser setting", "doubled root"]

_FAULTS = """(mayScroll) => {
  const SMALLEST_TARGET = 40, SMALLEST_TEXT = 12, SLACK = 1;
  const screen = document.querySelector('dialog[open], :popover-open')
    ?? document.querySelector('#table');
  const faults = new Set();
  const shown = (node) => node.checkVisibility({ checkVisibilityCSS: true })
    && !node.closest('.unseen, svg, select *, .card *');
  const all = (selector) => [...screen.querySelectorAll(selector)].filter(shown);
  const nameOf = (node) => node.id || node.ariaLabel || node.textContent.trim().slice(0, 30);
  const boxOf = (node) => node.getBoundingClientRect();
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const holds = (outer, box) =>
    box.left > outer.left - SLACK && box.right < outer.right + SLACK
    && box.top > outer.top - SLACK && box.bottom < outer.bottom + SLACK;
  const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflowY);

  // Every box around a node that cuts off its content, innermost first.
  const framesOf = (node) => {
    const frames = [];
    for (let at = node; at; at = at.matches(':modal, :popover-open') ? null : at.parentElement)
      if (getComputedStyle(at).overflow !== 'visible' && !at.matches('input, select, textarea'))
        frames.push(at);
    return frames;
  };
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
    const size = parseFloat(getComputedStyle(node).fontSize);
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
  for (const node of [...controls, ...all('#discard, #result img, #ranks span, button > .icon')])
    parts.push({ node, name: nameOf(node), box: boxOf(node) });

  for (const part of parts) if (isCutOff(part)) faults.add(`cut off: ${part.name}`);

  // The result card lies over the stage, and can be put away.
  const liesUnderCard = (node) => !document.getElementById('result').hidden
    && node.closest('#pyramid, .discard, #sounds, .heading, .figures');
  // The chooser's deals stay in sight on a bar, under which its games scroll.
  const isPinned = (node) => node.closest('#starters')
    && getComputedStyle(node.closest('#starters')).position === 'sticky';
  const mayOverlap = (a, b) => a.contains(b) || b.contains(a)
    || [[a, b], [b, a]].some(([over, under]) => isPinned(over) && under.closest('#games'))
    || [a, b].every((node) => node.closest('#pyramid'))
    || [a, b].every((node) => node.closest('#timeline, .scale'))
    || [[a, b], [b, a]].some(([over, under]) => over.closest('#result') && liesUnderCard(under));
  // Two parts are compared as they lie in the frame that holds them both.
  const seenBeside = (part, other) => part.frames.filter((frame) => !frame.contains(other.node))
    .reduce((box, frame) => meet(box, boxOf(frame)), part.box);
  for (const part of parts) part.frames = framesOf(part.node);
  parts.forEach((a, index) => {
    for (const b of parts.slice(index + 1))
      if (hasArea(meet(a.box, b.box)) && !mayOverlap(a.node, b.node)
        && hasArea(meet(seenBeside(a, b), seenBeside(b, a))))
        faults.add(`overprinted: ${a.name} and ${b.name}`);
  });

  const pen = document.createElement('canvas').getContext('2d');
  for (const select of all('select')) {
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(select), arrow = 20;
    pen.font = `${fontSize} ${fontFamily}`;
    const room = select.clientWidth - 2 * parseFloat(paddingLeft) - arrow;
    for (const { text } of select.options)
      if (pen.measureText(text).width > room) faults.add(`cut off: "${text}"`);
  }

  const scrollers = [document.documentElement, document.body, screen, ...all('*')]
    .filter((node) => node.scrollHeight > node.clientHeight + SLACK
      && (scrolls(node) || !node.parentElement));
  if (!mayScroll && scrollers.some((node) => node.matches('html, body, #table, #review')))
    faults.add('the table scrolls');
  const places = scrollers.map((node) => node.scrollTop);
  // Cards are no targets during a review, and a covered card is none at any time.
  for (const node of controls.filter((node) => !node.matches('.covered, .reviewing .holder'))) {
    if (liesUnderCard(node)) continue;
    if (scrollers.length) node.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = boxOf(node);
    if (Math.min(width, height) < SMALLEST_TARGET - 0.01)
      faults.add(`small target: ${nameOf(node)}, ${width.toFixed(1)} by ${height.toFixed(1)}`);
    if (!node.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.add(`out of reach: ${nameOf(node)}`);
  }
  scrollers.forEach((node, index) => { node.scrollTop = places[index]; });
  return [...faults];
}"""

# The content security policy allows no style element, but it does allow this.
_SCALE_ROOT = """(factor) => {
  const root = document.documentElement;
  root.style.fontSize = '';
  if (factor > 1) root.style.fontSize = `${factor * parseFloat(getComputedStyle(root).fontSize)}px`;
}"""


class Screen:
    """One page, shown at one size after another."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.text: TextSize = "normal"

    def show(self, width: int, height: int, text: TextSize = "normal") -> None:
        """Both kinds of large text are 200%."""
        self.text = text
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
        standard = 32 if text == "browser setting" else 16
        self.session.send("Page.setFontSizes", {"fontSizes": {"standard": standard}})
        self.page.evaluate(_SCALE_ROOT, 2 if text == "doubled root" else 1)

    def faults(self) -> list[str]:
        return list(self.page.evaluate(_FAULTS, self.text != "normal"))
