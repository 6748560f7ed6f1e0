import { abilities, effect, rule, type Text, t } from "../../../oracle/index.ts";

export const emblems: Text = [
  rule(effect, t`get(s) an emblem with ${abilities}`, (granted) =>
    granted.every(({ kind }) => kind === "static" || kind === "triggered")
      ? { kind: "getEmblem", abilities: granted }
      : undefined,
  ),
];
