import { useEffect, useState } from 'preact/hooks';

/** What `load` resolves to, once it has. It is loaded again whenever `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    void load().then((loaded) => wanted && setValue(loaded));
    return () => {
      wanted = false;
    };
  }, [key]);
  return value;
}
