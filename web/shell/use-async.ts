import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./failure.ts";

export interface Async<T> {
  /** The latest that has arrived. While `pending`, it answers earlier inputs. */
  readonly value?: T;
  readonly error?: string;
  readonly pending: boolean;
  /** Loads again for the same inputs. */
  retry(): void;
}

/** Loads again when the `given` inputs change, after they have been still for `delay` ms. A late answer to old inputs is dropped. */
export function useAsync<T>(load: () => Promise<T>, given: readonly unknown[], delay = 0): Async<T> {
  const [tries, setTries] = useState(0);
  const inputs = [...given, tries];
  const [last, setLast] = useState<{ value?: T; error?: string; inputs?: readonly unknown[] }>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await load().then(
        (value) => ({ value }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (wanted) setLast({ ...outcome, inputs });
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  const pending = !last.inputs?.every((input, at) => Object.is(input, inputs[at]));
  const retry = (): void => {
    setLast(({ value }) => ({ value }));
    setTries((count) => count + 1);
  };
  return { value: last.value, error: last.error, pending, retry };
}
