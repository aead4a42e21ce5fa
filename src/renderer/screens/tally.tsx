import type { ComponentChildren, JSX } from 'preact';
import './tally.css';
import { Icon, type IconName } from '#ui';
import { t } from '#words';

interface LineProps {
  readonly icon: IconName;
  readonly name: string;
  readonly children: ComponentChildren;
}

/** One line of a `<dl class="tally">`. */
export function TallyLine({ icon, name, children }: LineProps): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      <dt>{name}</dt>
      <dd data-tally={name}>{children}</dd>
    </>
  );
}

/** A level's cogs, with an empty socket for each one still to find. */
export function Cogs({ found }: { readonly found: readonly boolean[] }): JSX.Element {
  const count = found.filter(Boolean).length;
  return (
    <span
      class="cogs"
      role="img"
      aria-label={t('{count} of {total, plural, one {# cog} other {# cogs}}', { count, total: found.length })}
      data-cogs={count}
    >
      {found.map((had, index) => (
        <Icon key={index} name="cog" hollow={!had} />
      ))}
    </span>
  );
}
