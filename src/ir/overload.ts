import type { Effect } from "./effect.ts";
import { inOrder } from "./effect.ts";
import type { Instructions } from "./instructions.ts";

const overloaded = new WeakMap<Instructions, Instructions>();

/** A copy of a tree in which each target is recalled under its slot's name. */
function recalling<T>(tree: T): T {
  const visit = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(visit);
    // A granted or delayed ability has targets of its own.
    if ("text" in value && "body" in value) return value;
    if ("kind" in value && value.kind === "target" && "slot" in value)
      return { kind: "recall", name: `each ${value.slot}` };
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child)]));
  };
  // Selectors are replaced by selectors, and nothing else changes.
  return visit(tree) as T;
}

/** 702.96a: the instructions with "each" in the place of "target". */
export function withEachForTarget(instructions: Instructions): Instructions {
  let result = overloaded.get(instructions);
  if (!result) {
    const finds = instructions.targets.map(
      ({ filter }, slot): Effect => ({
        kind: "select",
        of: { kind: "bind", name: `each ${slot}`, of: { kind: "each", filter: recalling(filter) } },
      }),
    );
    result = { targets: [], effect: inOrder(...finds, recalling(instructions.effect)) };
    overloaded.set(instructions, result);
  }
  return result;
}
