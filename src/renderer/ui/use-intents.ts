import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MenuIntent } from './navigation';

/** A handler returns false to pass the intent on. */
export type IntentHandlers = Partial<Record<MenuIntent, () => unknown>>;

/** Lets an element take intents aimed at it, or at anything inside it. Give it the ref returned. */
export function useIntents<Target extends HTMLElement>(handlers: IntentHandlers): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    const listener = (event: CustomEvent<MenuIntent>): void => {
      const handler = handlers[event.detail];
      if (!handler || handler() === false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    element?.addEventListener('menuintent', listener);
    return () => element?.removeEventListener('menuintent', listener);
  });
  return ref;
}
