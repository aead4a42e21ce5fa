import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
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
  const id = useId();
  // It describes itself, so that a screen reader reads it out when it takes the focus.
  const asItem = { id, role: 'document', tabIndex: 0, 'aria-describedby': id, 'data-item': '' } as const;
  return (
    <div ref={ref} class="scroll" {...(reading && asItem)}>
      {children}
    </div>
  );
}
