/** Runs in the page. Names each text on top that is cut off, spills out of its box or overlaps another. */
export function layoutFaults(): string[] {
  const overlay = document.querySelector('#overlay');
  const pixel = overlay.getBoundingClientRect().width / 640;
  const slack = 1.1 * pixel;
  const boxes =
    'button, [role="tab"], [role="slider"], .panel, .plaque, .state-card, .echo, .tray, .editor > *, #inspector > *';
  // These give way by design: a state's ancestors, and the inspector's labels and lines of English.
  const elastic = '.ancestors, #inspector :is(.line, .state-path, .tags, .scroller)';
  // A dialog or the curtain hides the screens, and a panel hides the HUD.
  const layer =
    document.querySelector('#dialogs > :last-child, .menu.curtain') ??
    document.querySelector('#screens:has(> :not(.covered) > .menu > .panel)') ??
    overlay;
  const faults = new Set<string>();
  const pieces = [];

  const measure = (node: Node, name: string, line: DOMRect, inset: number) => {
    const whole = { left: line.left, right: line.right, top: line.top + inset, bottom: line.bottom - inset };
    const piece = { node, name, whole, seen: { ...whole }, scroller: undefined, sticks: false };
    const scrolls = { x: false, y: false };
    let isInFlow = true;
    for (let around = node.parentElement; around !== overlay.parentElement; around = around.parentElement) {
      const style = getComputedStyle(around);
      const room = around.getBoundingClientRect();
      for (const [axis, overflow, near, far] of [
        ['x', style.overflowX, 'left', 'right'],
        ['y', style.overflowY, 'top', 'bottom'],
      ]) {
        if (overflow === 'auto' || overflow === 'scroll') {
          scrolls[axis] = true;
          piece.scroller ??= around;
          piece.seen[near] = Math.max(piece.seen[near], room[near]);
          piece.seen[far] = Math.min(piece.seen[far], room[far]);
        }
        const isOut = !scrolls[axis] && (whole[near] < room[near] - slack || whole[far] > room[far] + slack);
        if (isOut && overflow !== 'visible') faults.add(`${name} is cut off`);
        else if (isOut && isInFlow && around.matches(boxes)) faults.add(`${name} spills out`);
      }
      piece.sticks ||= style.position === 'sticky';
      isInFlow &&= style.position !== 'absolute';
    }
    pieces.push(piece);
  };

  const isClippedAway = (element: Element) =>
    element !== overlay &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isClippedAway(element.parentElement));
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(`textarea, svg text, ${elastic}`) &&
    // What is clipped to nothing is there for screen readers.
    !isClippedAway(element);
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.textContent.trim() === '' || !isShown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const name = JSON.stringify(node.textContent.trim().slice(0, 40));
    // A line's box is taller than its ink.
    for (const line of range.getClientRects()) measure(node, name, line, line.height * 0.12);
  }
  for (const icon of layer.querySelectorAll('.pixel-art:not(.corner *, .logo *, .window *)')) {
    if (isShown(icon))
      measure(icon, `an icon in .${icon.parentElement.className}`, icon.getBoundingClientRect(), 0);
  }

  for (const [at, one] of pieces.entries()) {
    for (const other of pieces.slice(at + 1)) {
      // A table's rows scroll under its head.
      if (one.sticks !== other.sticks) continue;
      const part = one.scroller === other.scroller ? 'whole' : 'seen';
      const [a, b] = [one[part], other[part]];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (one.node !== other.node && across > slack && down > slack)
        faults.add(`${one.name} overlaps ${other.name}`);
    }
  }
  return [...faults];
}
