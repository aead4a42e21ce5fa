import type { ComponentChildren, JSX } from 'preact';
import { useIntents } from './use-intents';

const linePixels = 24;

interface ScrollProps {
  /** For a list of text alone: the list itself takes the focus, and up and down scroll it. */
  readonly reading?: boolean;
  readonly children: ComponentChildren;
}

/** Takes the height that is left, and follows the focus, the wheel or its bar. */
export function Scroll({ reading = false, children }: ScrollProps): JSX.Element {
  const scrollBy = (pixels: number): boolean => {
    const list = ref.current;
    if (!reading || !list) return false;
    const before = list.scrollTop;
    list.scrollTop += pixels;
    return list.scrollTop !== before;
  };
  const ref = useIntents<HTMLDivElement>({
    up: () => scrollBy(-linePixels),
    down: () => scrollBy(linePixels),
  });
  return (
    <div ref={ref} class="scroll" tabIndex={reading ? 0 : undefined} data-item={reading ? '' : undefined}>
      {children}
    </div>
  );
}
