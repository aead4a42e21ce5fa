import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './notice-board.css';

/** Shows the notices at the foot of the picture, and tells the menus how much room to leave for them. */
export function NoticeBoard({ texts }: { readonly texts: readonly string[] }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = ref.current as HTMLDivElement;
    const overlay = board.closest('#overlay') as HTMLElement;
    const observer = new ResizeObserver(() =>
      overlay.style.setProperty('--notice-room', `${board.offsetHeight}px`),
    );
    observer.observe(board);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref} class="notices" role="status" aria-atomic="false">
      {texts.length > 0 && (
        <div class="plaque">
          {texts.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
    </div>
  );
}
