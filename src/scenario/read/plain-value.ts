import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from "yaml";
import { LIMITS } from "../limits.ts";
import { type Problem, quoted } from "../problem.ts";
import { quoteName, quoteSymbols, TOO_DEEP } from "./traps.ts";

/**
 * Turns YAML's nodes into plain values, within the limits. Unlike the library's own conversion it keeps a number's
 * spelling (`106.10`), and sees the maps that a writer made by accident.
 */
export function plainValue(
  root: unknown,
  document: Document,
  lineAt: (offset: number) => number,
): { value: unknown; problems: Problem[] } {
  const problems: Problem[] = [];
  const anchors = new Map<unknown, unknown>();
  let valuesLeft: number = LIMITS.values;

  function complain(node: unknown, message: string): undefined {
    problems.push({ line: lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0), message });
  }

  function convert(node: unknown, depth: number, under?: string): unknown {
    if (valuesLeft < 0) return undefined;
    if (depth > LIMITS.nesting || --valuesLeft < 0) {
      valuesLeft = -1;
      const tooMany = `This scenario holds more than ${LIMITS.values} values, with its aliases written out.`;
      return complain(node, depth > LIMITS.nesting ? TOO_DEEP : tooMany);
    }
    if (isAlias(node)) {
      if (!anchors.has(node) && anchors.size >= LIMITS.aliases) {
        valuesLeft = -1;
        return complain(node, `This scenario has more than ${LIMITS.aliases} aliases. Write some of them out.`);
      }
      if (!anchors.has(node)) anchors.set(node, node.resolve(document));
      const target = anchors.get(node);
      if (target) return convert(target, depth + 1, under);
      return complain(node, `YAML reads *${node.source} as an alias, and nothing has that anchor. Put it in quotes.`);
    }
    if (isScalar(node)) return asWritten(node);
    if (isSeq(node)) return node.items.flatMap((item) => (node.flow && itemsIn(item)) || [convert(item, depth + 1)]);
    if (!isMap(node)) return null;
    const pairs = entries(node, depth);
    // Two objects of one name may each get a share, so there a key may repeat.
    if (under?.toLowerCase() === "divide") return pairs.map(({ key, value }) => ({ [key]: value }));
    const map = new Map<string, unknown>();
    for (const { key, value, at } of pairs.filter((pair) => pair.key !== "<<")) {
      if (map.has(key)) complain(at, repeatedKey(key, depth));
      else map.set(key, value);
    }
    const merged = pairs.filter((pair) => pair.key === "<<").flatMap((pair) => pair.value);
    return Object.assign({}, ...merged.reverse().filter((part) => typeof part === "object"), Object.fromEntries(map));
  }

  function entries(map: YAMLMap, depth: number): { key: string; value: unknown; at: unknown }[] {
    const found: { key: string; value: unknown; at: unknown }[] = [];
    for (const { key: at, value } of map.items) {
      const key = isScalar(at) ? String(asWritten(at)) : undefined;
      const last = found.at(-1);
      if (key === undefined || key === "__proto__") complain(at ?? map, "This cannot be a key. Use plain words.");
      else if (value !== null) found.push({ key, value: convert(value, depth + 1, key), at });
      else if (/^[\w-]+:\S/.test(key)) complain(at, `Put a space after the colon in ${quoted(key)}.`);
      else if (map.items.length === 1 && /^[\w/]{1,5}$/.test(key)) complain(at, quoteSymbols(`{${key}}`));
      else if (typeof last?.value === "string") complain(at, quoteName(`${last.value}, ${key}`));
      else complain(at, `${quoted(key)} has no value. Write it as "key: value", or put a name with a comma in quotes.`);
    }
    return found;
  }

  return { value: convert(root, 0), problems };
}

/** `[Forest; Island]` is two items. */
function itemsIn(node: unknown): string[] | undefined {
  if (!isScalar(node) || node.type !== "PLAIN" || typeof node.value !== "string") return undefined;
  return node.value.includes("; ") ? node.value.split(/; +/) : undefined;
}

function asWritten({ value, source }: Scalar): unknown {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  return typeof value === "number" && String(value) === source ? value : (source ?? "");
}

function repeatedKey(key: string, depth: number): string {
  const fix = depth === 0 ? "Put a line of --- between scenarios" : 'Start each item of a list with "- "';
  return `${quoted(key)} is given twice. ${fix}, or join the two.`;
}
