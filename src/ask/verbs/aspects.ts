/** What can be asked of an object or a player with "what is its …". */
import { listed } from "../../engine/explain.ts";
import type { Game } from "../../engine/game.ts";
import { typeLine } from "../../engine/reasons/layer-words.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { playerOf } from "../../engine/state/read.ts";
import { characteristicsOf, manaValueOf } from "../../engine/view/view.ts";
import { sizeOf } from "../../game/describe.ts";
import type { Characteristics } from "../../ir/card.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { aspect } from "../grammar/categories.ts";
import type { Aspect } from "../verb.ts";

function ofObjects(
  name: string,
  say: (now: Characteristics, game: Game, id: Id) => string,
  number?: Aspect["rule"],
): Aspect {
  return {
    name,
    rule: number,
    of: (game, id) => (isPlayer(id) ? undefined : say(characteristicsOf(game, id), game, id)),
  };
}

const colorText = ({ colors }: Characteristics): string =>
  colors.length > 0 ? listed(colors.map((color) => COLOR_NAMES[color])) : "colorless";
const abilityText = ({ abilities }: Characteristics): string =>
  abilities.length > 0 ? listed([...new Set(abilities.map(({ text }) => `“${text}”`))]) : "no abilities";
const measure = (what: "power" | "toughness"): Aspect =>
  ofObjects(
    what,
    (_now, game, id) => {
      const value = sizeOf(game, id)?.split("/")[Number(what === "toughness")];
      return value === undefined ? `has no ${what}` : `has ${what} ${value}`;
    },
    "208.1",
  );

export const CHARACTERISTICS: Aspect = ofObjects(
  "characteristics",
  (now, game, id) => {
    const kind = [sizeOf(game, id), colorText(now), typeLine(now)].filter(Boolean).join(" ");
    return `is a ${kind} ${now.name === "" ? "with no name and" : `named ${now.name}`} with ${abilityText(now)}`;
  },
  "109.3",
);

const ASPECTS = words<Aspect>({
  characteristics: CHARACTERISTICS,
  power: measure("power"),
  toughness: measure("toughness"),
  "(size|p/t|power/toughness)": ofObjects(
    "size",
    (_now, game, id) => (sizeOf(game, id) ? `is ${sizeOf(game, id)}` : "has no power or toughness"),
    "208.1",
  ),
  color: ofObjects("color", (now) => `is ${colorText(now)}`, "105.2"),
  "[creature|land|card] type|subtype": ofObjects("types", (now) => `is a ${typeLine(now)}`, "205.1"),
  name: ofObjects("name", ({ name }) => (name === "" ? "has no name" : `is named ${name}`), "201.2"),
  abilities: ofObjects("abilities", (now) => `has ${abilityText(now)}`, "113.1"),
  "(mana value|cmc|mv)": ofObjects(
    "mana value",
    (_now, game, id) => `has mana value ${manaValueOf(game, id)}`,
    "202.3",
  ),
  "[resulting] life total": {
    name: "life total",
    isSettledByCombat: true,
    of: (game, id) => (isPlayer(id) ? `has ${playerOf(game, id).life} life` : undefined),
  },
});

export const aspects: Text = [rule(aspect, t`${ASPECTS}`, (asked) => asked)];
