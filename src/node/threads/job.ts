/** What passes between a thread and the program that started it. */
import { UserError } from "../../text/user-error.ts";

/** Functions of one argument, by name. The argument and the result are plain data, and are copied. */
export type TaskGroup = Readonly<Record<string, (input: never) => unknown>>;

export interface Job {
  readonly group: string;
  /** Without a name, the thread only loads the group. */
  readonly name?: string;
  readonly input?: unknown;
}

/** An error loses its class between threads, so a `UserError` travels as data. */
export type Outcome<Value> =
  { readonly value: Value } | { readonly refusal: { readonly name: string; readonly message: string } };

/** Makes a thread's entry. A group is loaded when it is first asked for. */
export function taskRunner(
  groups: Readonly<Record<string, () => Promise<TaskGroup>>>,
): (job: Job) => Promise<Outcome<unknown>> {
  return async ({ group, name, input }) => {
    const tasks = await groups[group]?.();
    if (tasks && name === undefined) return { value: undefined };
    const task = tasks?.[name ?? ""];
    if (!task) throw new Error(`The threads have no task ${group}.${name}`);
    try {
      return { value: await task(input as never) };
    } catch (error) {
      if (error instanceof UserError) return { refusal: { name: error.name, message: error.message } };
      throw error;
    }
  };
}

export function valueIn<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  throw Object.assign(new UserError(outcome.refusal.message), { name: outcome.refusal.name });
}
