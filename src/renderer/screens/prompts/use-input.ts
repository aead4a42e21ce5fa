import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input } from '#input/input';

/** Reads something small and plain from the devices, and renders again in any frame that changes it. */
export function useInput<Value>(input: Input, read: () => Value): Value {
  const value = read();
  const [, setChangedAt] = useState(0);
  useLayoutEffect(() => {
    const shown = JSON.stringify(value);
    return input.watch((now) => {
      if (JSON.stringify(read()) !== shown) setChangedAt(now);
    });
  });
  return value;
}
