import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';

interface Parent {
  readonly children: ComponentChildren;
}

const corners = ['top left', 'top right', 'bottom left', 'bottom right'];

/** A riveted brass frame, with its title on a plate. A screen reader reads that and its loose text as it opens. */
export function Panel({ title, children }: Parent & { readonly title?: string }): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current as HTMLElement;
    panel.ariaDescribedByElements = [...panel.querySelectorAll(':scope > :is(p, h2)')];
  });
  return (
    <section ref={ref} class="panel" role="dialog" aria-label={title}>
      {corners.map((corner) => (
        <span key={corner} class={`corner ${corner}`}>
          <Icon name="corner" />
        </span>
      ))}
      {title && <h1 class="plate">{title}</h1>}
      {children}
    </section>
  );
}

/** Names a group of items. */
export function Heading({ children }: Parent): JSX.Element {
  return <h2 class="heading">{children}</h2>;
}

/** Sets its children side by side. */
export function Row({ children }: Parent): JSX.Element {
  return <div class="row">{children}</div>;
}

/** Quiet explanatory text. */
export function Note({ children }: Parent): JSX.Element {
  return <p class="note">{children}</p>;
}
