import { CANDIDATE, controlledBy } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { COLORS } from "../../../ir/terms.ts";
import {
  color,
  each,
  feature,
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
import { suchThat } from "../../triggers/looking-back.ts";
import "./ir.ts";

export const devotion: Text = [
  rule(simpleAmount, t`${whose} devotion to ${list(color, "and")}`, (player, colors) => ({
    kind: "manaSymbols",
    colors,
    isDevotion: true,
    among: each(allOf(inZone("battlefield"), controlledBy(player))),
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
  rule(feature, t`${howMany} colored mana symbols in its|their mana cost(s)`, (size) =>
    suchThat(compare({ kind: "manaSymbols", colors: COLORS, among: CANDIDATE }, size)),
  ),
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
