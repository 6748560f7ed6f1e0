/** What can be asked of an object or a player with "what is its …". */

import { characteristicsOf, manaValueOf } from "../../engine/characteristics/view.ts";
import { typeLine } from "../../engine/characteristics/words/layer-words.ts";
import { counted, listed, nameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer, type PlayerId } from "../../engine/state/ids.ts";
import { counterCount, objectOf, playerOf } from "../../engine/state/read.ts";
import { STARTING_LIFE } from "../../engine/state/setup.ts";
import { maximumHandSize } from "../../engine/turn/turn-based-actions.ts";
import { sizeOf } from "../../game/describe.ts";
import type { Characteristics } from "../../ir/card.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { colorIdentity } from "../../mechanics/variants/commander/commanders.ts";
import { many, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { article } from "../answer/say.ts";
import { aspect, noun, question, time, whose } from "../grammar/categories.ts";
import type { Noun, Question, Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { askersName } from "../play/askers-name.ts";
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

const colorText = ({ colors }: Pick<Characteristics, "colors">): string =>
  colors.length > 0 ? listed(colors.map((color) => COLOR_NAMES[color])) : "colorless";
const abilityText = ({ abilities }: Characteristics): string =>
  abilities.length > 0
    ? listed([
        ...new Set(
          abilities.map(({ kind, text }) =>
            kind === "keyword" ? text.charAt(0).toLowerCase() + text.slice(1) : `“${text.replace(/\.$/, "")}”`,
          ),
        ),
      ])
    : "no abilities";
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
    const isRenamed = askersName(game, id) !== nameOf(game, id) || now.name !== objectOf(game, id).base.name;
    return `is ${article(kind)}${isRenamed && now.name !== "" ? ` named ${now.name}` : ""} with ${now.name === "" ? "no name and " : ""}${abilityText(now)}`;
  },
  "109.3",
);

const SIZE = ofObjects(
  "size",
  (_now, game, id) => (sizeOf(game, id) ? `is ${sizeOf(game, id)}` : "has no power or toughness"),
  "208.1",
);
const NAME = ofObjects("name", ({ name }) => (name === "" ? "has no name" : `is named ${name}`), "201.2");
const FACE = ofObjects(
  "face",
  (_now, game, id) => `has its ${objectOf(game, id).face > 0 ? "back" : "front"} face up`,
  "712.8",
);

export const ofPlayers = (
  name: string,
  say: (game: Game, player: PlayerId) => string,
  number?: Aspect["rule"],
): Aspect => ({
  name,
  rule: number,
  isOfPlayers: true,
  of: (game, id) => (isPlayer(id) ? say(game, id) : undefined),
});
const STARTING: Aspect = {
  ...ofPlayers("starting life total", ({ state }) => `starts with ${STARTING_LIFE[state.format]} life`, "119.1"),
  commanderRule: "903.7",
};
export const LIFE_TOTAL: Aspect = {
  ...ofPlayers("life total", (game, id) => `has ${playerOf(game, id).life} life`),
  isSettledByCombat: true,
};
const counting = (kind: "loyalty" | "defense"): Aspect => ({
  ...ofObjects(
    kind,
    (_now, game, id) => `has ${counterCount(game, id, kind)} ${kind}`,
    kind === "loyalty" ? "306.5c" : "310.4c",
  ),
  isSettledByCombat: true,
});

const ASPECTS = words<Aspect>({
  characteristics: CHARACTERISTICS,
  power: measure("power"),
  toughness: measure("toughness"),
  "(size|p/t|power/toughness|stats)": SIZE,
  color: ofObjects("color", (now) => `is ${colorText(now)}`, "105.2"),
  "[creature|land|card|basic land|artifact|enchantment|permanent] (type|subtype|supertype|typeline|type line)":
    ofObjects("types", (now) => `is ${article(typeLine(now))}`, "205.1"),
  name: NAME,
  "(abilities|keywords|keyword abilities|activated abilities|triggered abilities|mana abilities|rules text|text)":
    ofObjects("abilities", (now) => `has ${abilityText(now)}`, "113.1"),
  "(mana value|cmc|mv|converted mana cost)": ofObjects(
    "mana value",
    (_now, game, id) => `has mana value ${manaValueOf(game, id)}`,
    "202.3",
  ),
  "mana cost": ofObjects(
    "mana cost",
    ({ manaCost }) => (manaCost ? `has the mana cost ${manaCostText(manaCost)}` : "has no mana cost"),
    "202.1",
  ),
  loyalty: counting("loyalty"),
  defense: counting("defense"),
  "life total": LIFE_TOTAL,
  "color identity": ofObjects(
    "color identity",
    (_now, game, id) => {
      const { card } = objectOf(game, id);
      if (!card) throw new NotUnderstood("Only a card has a color identity.");
      return `has ${article(colorText({ colors: colorIdentity(card) }))} color identity`;
    },
    "903.4",
  ),
  "poison (count|total)": {
    ...ofPlayers(
      "poison",
      (game, id) => `has ${counted(counterCount(game, id, "poison"), "poison counter")}`,
      "122.1f",
    ),
    isSettledByCombat: true,
  },
  "starting life [total]": STARTING,
  "(maximum|max) hand size": ofPlayers(
    "maximum hand size",
    (game, id) => {
      const size = maximumHandSize(game, id);
      return Number.isFinite(size) ? `has a maximum hand size of ${size}` : "has no maximum hand size";
    },
    "402.2",
  ),
});

const when = many(time);
const asking =
  (asked: Aspect) =>
  (of: Noun, times: readonly Time[]): Question => ({ kind: "aspects", of, aspects: [asked], times });
const isNamed = (of: Noun): boolean =>
  of.kind === "pronoun" || (of.kind === "thing" && of.determiner !== "bare" && of.determiner !== "a");

export const aspects: Text = [
  rule(aspect, t`[current|new|resulting|final|exact] ${ASPECTS}`, (asked) => asked),
  // "What color or colors is it?"
  rule(aspect, t`${ASPECTS} or ${ASPECTS}`, (first, second) => (first === second ? first : undefined)),
  rule(
    question,
    t`(what|how big a|how big of a|how much of a) (bonus|boost) do|will|would ${noun} (get|have|receive) ${when}`,
    asking(SIZE),
  ),
  rule(
    question,
    t`[by] how much do|will|would ${whose} (power|toughness|power and toughness) (increase|change|go up|go down|reduce) [by] ${when}`,
    asking(SIZE),
  ),
  rule(question, t`how (big|large) be ${noun} ${when}`, asking(SIZE)),
  rule(question, t`how (big|large) will|would ${noun} be ${when}`, asking(SIZE)),
  rule(question, t`what be ${noun} named|called ${when}`, asking(NAME)),
  rule(question, t`what will|would ${noun} be named|called ${when}`, asking(NAME)),
  rule(question, t`what be ${noun} ${when}`, (of, times) =>
    isNamed(of) ? asking(CHARACTERISTICS)(of, times) : undefined,
  ),
  rule(question, t`what will|would ${noun} be ${when}`, asking(CHARACTERISTICS)),
  rule(question, t`how much loyalty do|will ${noun} have ${when}`, asking(counting("loyalty"))),
  rule(question, t`how much power do|will ${noun} have ${when}`, asking(measure("power"))),
  rule(question, t`how much toughness do|will ${noun} have ${when}`, asking(measure("toughness"))),
  rule(question, t`what life total (be|will) ${noun} [be] at ${when}`, asking(LIFE_TOTAL)),
  rule(question, t`how much life do|will ${noun} begin|start [the game] with ${when}`, asking(STARTING)),
  rule(
    question,
    t`(which|what) (face|side) ${oneOf(t`of ${noun}`)} (be|will be) (up|face up|showing) ${when}`,
    asking(FACE),
  ),
  rule(question, t`(which|what) (face|side) (be|will be) (up|face up|showing) ${when}`, (times) =>
    asking(FACE)({ kind: "pronoun", word: "it" }, times),
  ),
  rule(
    question,
    t`[on|with] (which|what) (face|side) (do|will|would) ${noun} (enter|enter the battlefield|return|have up) [with|on|as] ${when}`,
    asking(FACE),
  ),
];
