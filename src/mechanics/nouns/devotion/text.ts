import { allOf } from "../../../ir/filter.ts";
import { color, each, inZone, its, list, perEach, rule, type Text, t, whose } from "../../../oracle/index.ts";
import { group, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

export const devotion: Text = [
  rule(simpleAmount, t`${whose} devotion to ${list(color, "and")}`, (player, colors) => ({
    kind: "manaSymbols",
    colors,
    among: each(allOf(inZone("battlefield"), { kind: "controlledBy", player })),
  })),
  rule(perEach, t`${color} mana symbol(s) in the mana cost(s) of ${group}`, (only, among) => ({
    kind: "manaSymbols",
    colors: [only],
    among,
  })),
  rule(perEach, t`${color} mana symbol(s) in ${its} mana cost(s)`, (only, among) => ({
    kind: "manaSymbols",
    colors: [only],
    among,
  })),
];
