/** A player's devotion to colors. */

import { quantity } from "../../engine/characteristics/evaluate/amount.ts";
import { permanentsOf } from "../../engine/characteristics/view.ts";
import { listed } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import { allOf } from "../../ir/filter.ts";
import { COLOR_NAMES, type Color } from "../../ir/terms.ts";
import { list, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { each, inZone } from "../../oracle/index.ts";
import { rule, t } from "../../oracle/rule.ts";
import { color, number } from "../../oracle/terminals.ts";
import { active, aspect, clause, whose } from "../grammar/categories.ts";
import { actorOf, type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { asCard, assuming, unnamed } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import { placed } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";
import { ofPlayers } from "./aspects.ts";
import { MOST_SYMBOLS, OF_PLAYER, seatsIn } from "./player-states.ts";

const colorsText = (colors: readonly Color[]): string => listed(colors.map((one) => COLOR_NAMES[one]));

function devotionOf(game: Game, player: PlayerId, colors: readonly Color[]): number {
  const [source] = permanentsOf(game, player);
  const among = each(allOf(inZone("battlefield"), { kind: "controlledBy", player: { kind: "you" } }));
  return source === undefined
    ? 0
    : quantity(contextFor(game, source, player, null), { kind: "manaSymbols", colors, among });
}

export function devoted(colors: readonly Color[], amount: Clause["amount"], doer: Noun): Clause {
  const verb: StateVerb = {
    name: `have devotion to ${colorsText(colors)}`,
    roles: OF_PLAYER,
    says: `{player}'s devotion to ${colorsText(colors)} is {amount}`,
    rule: "700.5",
    holdsIn: (game) => seatsIn(game).map((player) => ({ player, amount: devotionOf(game, player, colors) })),
    ways: setting((stage, draft, said) => {
      const [player, filler] = [actorOf(said), unnamed(draft)];
      if (player === undefined || typeof amount !== "number" || amount > MOST_SYMBOLS) return undefined;
      const printed = { name: `${player}'s other ${colorsText(colors)} permanent`, type_line: "Enchantment" };
      const next = placed(stage, draft, filler, { zone: "battlefield", player });
      const told = asCard(next, filler, printed, { isPlain: false, devotion: { colors, amount } });
      return amount === 0
        ? told
        : assuming(told, `Any devotion that ${player}'s named permanents don't give comes from a plain enchantment.`);
    }),
  };
  return { verb, doer, amount };
}

const colors = list(color);

export const devotionVerbs: Text = [
  rule(
    active,
    t`have [a] ${oneOf<Clause["amount"]>(number, words({ no: 0, "how much": "asked" }))} devotion to ${colors}`,
    (amount, to) => devoted(to, amount, SUBJECT),
  ),
  rule(active, t`have [a] devotion to ${colors} of ${number}`, (to, amount) => devoted(to, amount, SUBJECT)),
  rule(active, t`have [a] devotion of ${number} to ${colors}`, (amount, to) => devoted(to, amount, SUBJECT)),
  rule(clause, t`${whose} devotion to ${colors} be ${number}`, (subject, to, amount) => ({
    ...devoted(to, amount, SUBJECT),
    subject,
  })),
  rule(aspect, t`devotion to ${colors}`, (to) =>
    ofPlayers("devotion", (game, id) => `has a devotion to ${colorsText(to)} of ${devotionOf(game, id, to)}`, "700.5"),
  ),
];
