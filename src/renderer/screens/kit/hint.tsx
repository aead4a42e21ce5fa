import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Shows the hint of whichever item of its menu has the focus. */
export function Hint(): JSX.Element {
  const ref = useRef<HTMLParagraphElement>(null);
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    const menu = ref.current?.closest('[data-menu]');
    const show = ({ target }: Event): void => setText((target as HTMLElement).dataset.hint ?? '');
    menu?.addEventListener('focusin', show);
    return () => menu?.removeEventListener('focusin', show);
  }, []);
  return (
    <p ref={ref} class="note hint">
      {text}
    </p>
  );
}
