/** Whether words run on into an element's own, with no break. */
const isInline = (element: Element): boolean => element.matches('span, b, i, small, svg, dd, td, th');

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.ariaHidden === 'true') return '';
  if (node.role === 'img') return ` ${node.ariaLabel} `;
  const text = [...node.childNodes].map(textOf).join('');
  if (!isInline(node)) return node.matches('dt') ? `\n${text}` : `\n${text}\n`;
  // Two elements in a row are set apart by their layout, which cannot be heard.
  return node.previousSibling instanceof Element ? ` ${text}` : text;
}

/** What an element says, a line to each block, with every picture's name in its place. */
export function spokenText(element: Element): string {
  const text = [...element.childNodes].map(textOf).join('');
  return text
    .replace(/ +/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .replace(/ (?=[.,:;!?](\s|$))/g, '')
    .trim();
}
