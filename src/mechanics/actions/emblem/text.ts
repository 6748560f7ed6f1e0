import type { Ability } from "../../../ir/ability.ts";
import { abilities, effect, rule, type Text, t } from "../../../oracle/index.ts";

/** 114.4 */
const inCommandZone = (ability: Ability): Ability =>
  ability.kind === "activated" ? { ...ability, zones: ["command"] } : ability;

export const emblems: Text = [
  rule(effect, t`get(s) an emblem with ${abilities}`, (granted) =>
    granted.some(({ kind }) => kind === "keyword")
      ? undefined
      : { kind: "getEmblem", abilities: granted.map(inCommandZone) },
  ),
];
