import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon';

interface Parent {
  readonly children: ComponentChildren;
}

const corners = ['top left', 'top right', 'bottom left', 'bottom right'];

/** A riveted brass frame, with its title on a plate. */
export function Panel({ title, children }: Parent & { readonly title?: string }): JSX.Element {
  return (
    <section class="panel">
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
