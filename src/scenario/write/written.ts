/** A scenario's text as plain values that can be changed, and the way back to text that keeps the writer's comments. */

import { Document, isMap, isNode, isScalar, isSeq, type Node, type Pair, parseDocument, visit } from "yaml";
import type { PrintedCard } from "../../cards/printed.ts";
import { sourceDocuments } from "../read/documents.ts";

export type Value = string | number | boolean | null | undefined | Value[] | Written;
export interface Written {
  [key: string]: Value;
}

export function isWritten(value: unknown): value is Written {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Each call gives values of its own. */
export function readWritten(text: string): Written {
  const [first] = sourceDocuments(text);
  return isWritten(first?.value) ? first.value : {};
}

/** The map under that key, which is made if there is none. */
export function mapIn(parent: Written, key: string): Written {
  const value = parent[key];
  const map = isWritten(value) ? value : {};
  parent[key] = map;
  return map;
}

/** The list under that key, where one item may have been written without brackets. */
export function listIn(parent: Written, key: string): Value[] {
  const value = parent[key] ?? [];
  const list = Array.isArray(value) ? value : [value];
  parent[key] = list;
  return list;
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The scenario, its players and its lists of steps and custom cards get a line for each item. */
function isSpreadOut([first, ...rest]: readonly string[]): boolean {
  return first === undefined || rest.length <= (first === "players" || first === "cards" ? 1 : 0);
}

function nodeFor(document: Document, value: Value, path: readonly string[]): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  const style = (part: unknown, at: readonly string[]): void => {
    if (!isMap(part) && !isSeq(part)) return;
    part.flow = !isSpreadOut(at) || part.items.length === 0;
    if (isSeq(part)) for (const item of part.items) style(item, [...at, ""]);
    else for (const { key, value: item } of part.items) style(item, [...at, String(key)]);
  };
  style(node, path);
  return node;
}

/** The node for `next`, with all that is unchanged left as it was written. */
function revised(document: Document, node: unknown, old: Value, next: Value, path: readonly string[]): unknown {
  if (same(old, next)) return node;
  if (isMap(node) && node.items.length > 0 && isWritten(old) && isWritten(next) && Object.keys(next).length > 0) {
    const added = Object.keys(next).filter((key) => next[key] !== undefined && !Object.hasOwn(old, key));
    node.items = node.items.flatMap((pair) => {
      const key = isScalar(pair.key) ? (pair.key.source ?? String(pair.key.value)) : "";
      if (next[key] !== undefined) pair.value = revised(document, pair.value, old[key], next[key], [...path, key]);
      else if (same(path, ["players"]) && added[0] !== undefined) {
        // A player who is renamed keeps their place in the turn order.
        const name = added.splice(0, 1).join();
        pair.key = document.createNode(name);
        pair.value = revised(document, pair.value, old[key], next[name], [...path, name]);
      } else return [];
      return [pair];
    });
    for (const key of added) {
      const pair = document.createPair(key, nodeFor(document, next[key], [...path, key]));
      if (key === "title") node.items.unshift(pair);
      else node.items.push(pair);
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(old) && Array.isArray(next) && old.length > 0 && next.length > 0) {
    const left = node.items.map((item, index) => ({ item, value: old[index] }));
    node.items = next.map((value) => {
      const index = left.findIndex((each) => same(each.value, value));
      return index < 0 ? nodeFor(document, value, [...path, ""]) : left.splice(index, 1)[0]?.item;
    });
    return node;
  }
  const fresh = nodeFor(document, next, path);
  if (isNode(node)) Object.assign(fresh, { comment: node.comment, commentBefore: node.commentBefore });
  return fresh;
}

const STYLE = { lineWidth: 0, flowCollectionPadding: false } as const;

/** `turnOrder` has the players' names, which an object would put in another order if they were numbers. */
export function writeAnew(written: Written, turnOrder: readonly string[] = []): string {
  const document = new Document();
  document.contents = nodeFor(document, written, []);
  const players = document.get("players");
  const place = ({ key }: Pair): number => turnOrder.indexOf(String(key));
  if (isMap(players) && players.items.every((pair) => place(pair) >= 0))
    players.items.sort((a, b) => place(a) - place(b));
  return document.toString(STYLE);
}

/** What the scenario's reader passes over and YAML does not: code fences, directives and `//` comments. */
const NOT_YAML = /^(%|```|\/\/)/m;

/** JSON, and YAML with aliases, is written anew: a change to an anchor would show wherever it is used. */
export function rewrite(text: string, next: Written): string {
  const document = parseDocument(text.replace(/\r\n?/g, "\n").replace(/[\u00a0\u2007\u202f]/g, " "));
  const { contents, errors } = document;
  let isPlain = errors.length === 0 && isMap(contents) && !contents.flow && !NOT_YAML.test(text);
  visit(document, {
    Alias: () => {
      isPlain = false;
    },
  });
  if (!isPlain) return writeAnew(next, sourceDocuments(text).next().value?.keysOf(["players"]));
  revised(document, contents, readWritten(text), next, []);
  return document.toString(STYLE);
}

export function customValue(card: PrintedCard): Written {
  const written: unknown = JSON.parse(
    JSON.stringify(card, (_key, value: unknown) => (value === "" ? undefined : value)),
  );
  return isWritten(written) ? written : {};
}
