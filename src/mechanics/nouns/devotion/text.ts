import { allOf } from "../../../ir/filter.ts";
import {
  color,
  each,
  howMany,
  inZone,
  its,
  list,
  number,
  perEach,
  rule,
  staticSentence,
  type Text,
  t,
  whose,
} from "../../../oracle/index.ts";
import { group, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { together } from "../../../oracle/nouns/objects.ts";
import "./ir.ts";

export const devotion: Text = [
  rule(simpleAmount, t`${whose} devotion to ${list(color, "and")}`, (player, colors) => ({
    kind: "manaSymbols",
    colors,
    isDevotion: true,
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
  rule(
    staticSentence,
    t`your devotion to each color and each combination of colors is increased by ${number}`,
    (amount) => [{ kind: "addsDevotion", amount }],
  ),
  rule(
    together,
    t`with ${howMany} ${color} mana symbols among their mana costs`,
    (size, only) => (among) => compare({ kind: "manaSymbols", colors: [only], among }, size),
  ),
];
