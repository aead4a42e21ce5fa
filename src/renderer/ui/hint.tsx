import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Shows the hint of whichever item of its menu has the focus. A screen reader has it from the item itself. */
export function Hint(): JSX.Element {
  const ref = useRef<HTMLParagraphElement>(null);
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    const menu = ref.current?.closest('[data-menu]');
    if (!menu) return undefined;
    const show = (): void => setText(document.activeElement?.getAttribute('data-hint') ?? '');
    const rewording = new MutationObserver(show);
    rewording.observe(menu, { subtree: true, attributeFilter: ['data-hint'] });
    menu.addEventListener('focusin', show);
    return () => {
      rewording.disconnect();
      menu.removeEventListener('focusin', show);
    };
  }, []);
  return (
    <p ref={ref} class="note hint" aria-hidden="true">
      {text}
    </p>
  );
}
