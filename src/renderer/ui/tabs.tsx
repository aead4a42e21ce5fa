import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { cue, focusItem, settleFocus } from './navigation';
import { useIntents } from './use-intents';

interface TabsProps<Name extends string> {
  readonly tabs: readonly (readonly [name: Name, label: string])[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
  /** The current tab's page, and anything else from which the shoulder buttons should turn it. */
  readonly children: ComponentChildren;
}

/** The strip is one item: left and right turn the page from there, and the shoulder buttons from anywhere. */
export function Tabs<Name extends string>({
  tabs,
  current,
  onChange,
  children,
}: TabsProps<Name>): JSX.Element {
  const names = tabs.map(([name]) => name);
  const open = (name: Name | undefined): void => {
    if (strip.current) focusItem(strip.current);
    cue(strip.current, 'move');
    if (name) onChange(name);
  };
  const previous = (): void => open(names.at(names.indexOf(current) - 1));
  const next = (): void => open(names[(names.indexOf(current) + 1) % names.length]);
  const whole = useIntents<HTMLDivElement>({ previousTab: previous, nextTab: next });
  const strip = useIntents<HTMLDivElement>({ left: previous, right: next, confirm: next });
  useLayoutEffect(() => void settleFocus());
  const id = useId();
  const idOf = (name: Name): string => `${id}-${name}`;
  return (
    <div ref={whole} class="tabs">
      <div
        ref={strip}
        class="strip"
        role="tablist"
        tabIndex={0}
        aria-activedescendant={idOf(current)}
        data-item=""
      >
        {tabs.map(([name, label]) => (
          <span
            key={name}
            id={idOf(name)}
            role="tab"
            data-tab={name}
            tabIndex={-1}
            aria-selected={name === current}
            onPointerDown={(event) => {
              event.preventDefault();
              open(name);
            }}
          >
            {label}
          </span>
        ))}
      </div>
      <div class="page" role="tabpanel" aria-labelledby={idOf(current)}>
        {children}
      </div>
    </div>
  );
}
