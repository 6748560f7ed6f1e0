import { readFileSync, writeFileSync } from "node:fs";
import { ifPossible } from "../system-error.ts";
import { VERSION } from "../version.ts";
import { seal, unseal } from "./format.ts";

/**
 * What takes longer to work out than most answers do, kept in a file. `madeFrom` is all that it depends on. A file that
 * is out of date or half written is made again.
 */
export function keptInFile<T>(path: string, madeFrom: unknown, make: () => T): T {
  const key = JSON.stringify([VERSION, madeFrom]);
  const json = unseal(ifPossible(() => readFileSync(path, "utf8")) ?? "");
  const kept: { readonly key: string; readonly value: T } | undefined =
    json === undefined ? undefined : JSON.parse(json);
  if (kept?.key === key) return kept.value;
  const value = make();
  ifPossible(() => writeFileSync(path, seal(JSON.stringify({ key, value }))));
  return value;
}
