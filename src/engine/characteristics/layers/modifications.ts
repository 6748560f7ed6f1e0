import type { Ability, KeywordName } from "../../../ir/ability.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { YOU } from "../../../ir/selector.ts";
import { COLOR_NAMES, COLORS, type Color } from "../../../ir/terms.ts";
import { outcomeOf, remember } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { sortAbilities } from "../../state/sorted-abilities.ts";
import { amountOf } from "../evaluate/amount.ts";
import { selectPlayers } from "../evaluate/select.ts";
import { viewOf } from "../view.ts";
import { listed, namesOf } from "../words/names.ts";
import { namedByChoice, withChoicesFixed } from "./fixed-choices.ts";
import { boosted, withPowerAndToughness } from "./power.ts";
import { typeChanges } from "./types.ts";

/** As it reads inside a sentence. */
function keywordText(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, "");
}

function possibleNames(ability: Ability): KeywordName[] {
  return ability.kind === "keyword" ? Object.values(ability.byChosenType ?? {}) : [];
}

function signed(value: number, partner: number): string {
  return value < 0 || (value === 0 && partner < 0) ? `-${-value}` : `+${value}`;
}

function withoutKeyword(old: Characteristics, keyword: KeywordName): Characteristics {
  return { ...old, abilities: old.abilities.filter((each) => each.kind !== "keyword" || each.keyword !== keyword) };
}

function colorsText(colors: readonly Color[]): string {
  return colors.length === 0 ? "colorless" : listed(colors.map((color) => COLOR_NAMES[color]));
}

export const modifications = {
  modifications: {
    ...typeChanges,
    setName: {
      reads: [],
      changes: ["name"],
      layer: "3",
      apply: (_ctx, { name }, old) => ({ ...old, name }),
      phrase: (_ctx, { name }) => `is named ${name}`,
    },
    loseManaCost: {
      reads: [],
      changes: ["mana cost"],
      layer: "1",
      apply: (_ctx, _node, old) => ({ ...old, manaCost: null, manaValue: 0 }),
      phrase: () => "has no mana cost",
    },
    setColors: {
      reads: [],
      changes: ["colors"],
      overrides: ["setColors"],
      layer: "5",
      apply: (_ctx, { colors }, old) => ({ ...old, colors }),
      phrase: (_ctx, { colors }) => `is ${colorsText(colors)}`,
    },
    addColors: {
      reads: [],
      changes: ["colors"],
      overrides: ["setColors"],
      layer: "5",
      apply: (_ctx, { colors }, old) => ({
        ...old,
        colors: COLORS.filter((color) => colors.includes(color) || old.colors.includes(color)),
      }),
      phrase: (_ctx, { colors }) => `is also ${colorsText(colors)}`,
    },
    cantHaveKeyword: {
      reads: [],
      changes: ["abilities"],
      layer: "6",

      apply: (_ctx, node, old) => withoutKeyword(old, node.keyword),
      phrase: (_ctx, node) => `can't have ${node.keyword}`,
    },
    switchPowerToughness: {
      reads: [],
      changes: ["power and toughness"],
      layer: "7d",
      apply: (_ctx, _node, old) => withPowerAndToughness(old, old.toughness, old.power, old.unmodified ?? old),
      phrase: () => "has its power and toughness switched",
    },
    control: {
      reads: ["controller"],
      changes: ["controller"],
      layer: "2",
      // Control is not a characteristic (109.3), so the layers keep it themselves.
      apply: (_ctx, _node, old) => old,
      lock: (ctx, node) => {
        const players = selectPlayers(ctx, node.player);
        if (players[0] === ctx.controller) return { kind: "control", player: YOU };
        const name = `controller of ${ctx.candidate}`;
        remember(ctx, name, outcomeOf(players));
        return { kind: "control", player: { kind: "recall", name } };
      },
      phrase: (ctx, node) => `comes under ${namesOf(ctx.game, selectPlayers(ctx, node.player))}'s control`,
    },
    gainAbilities: {
      reads: [],
      changes: ({ abilities }) => [
        "abilities: other",
        ...[...sortAbilities(abilities).keywords, ...flatMap(abilities, possibleNames)].map(
          (keyword) => `abilities: ${keyword}` as const,
        ),
      ],
      holdsText: true,
      layer: "6",
      apply: (ctx, node, old) => ({
        ...old,
        abilities: [...old.abilities, ...node.abilities.map((each) => namedByChoice(ctx, each))],
      }),
      lock: (ctx, node) => {
        const abilities = node.abilities.map((ability) => withChoicesFixed(ctx, namedByChoice(ctx, ability)));
        return abilities.every((ability, at) => ability === node.abilities[at]) ? node : { ...node, abilities };
      },
      phrase: (_ctx, node) =>
        `gains ${listed(node.abilities.map((each) => (each.kind === "keyword" ? keywordText(each.text) : `“${each.text}”`)))}`,
    },
    loseKeyword: {
      reads: [],
      changes: ["abilities"],
      layer: "6",

      apply: (_ctx, node, old) => withoutKeyword(old, node.keyword),
      phrase: (_ctx, node) => `loses ${node.keyword}`,
    },
    loseAllAbilities: {
      reads: ["source"],
      changes: ["abilities"],
      layer: "6",

      apply: ({ game, source }, { others }, old, id) => {
        const own = others
          ? (viewOf(game).appearances.grants.get(id) ?? []).filter(({ grantor }) => grantor === source)
          : [];
        return { ...old, abilities: old.abilities.filter((each) => own.some(({ ability }) => ability === each)) };
      },
      phrase: (_ctx, { others }) => (others ? "loses all other abilities" : "loses all abilities"),
    },
    setPowerToughness: {
      reads: [],
      changes: ["power and toughness"],
      overrides: ["setPowerToughness"],
      layer: "7b",
      apply: (ctx, node, old) =>
        withPowerAndToughness(
          old,
          node.power === undefined ? old.power : amountOf(ctx, node.power),
          node.toughness === undefined ? old.toughness : amountOf(ctx, node.toughness),
          old.unmodified,
        ),
      lock: (ctx, { power, toughness }) => ({
        kind: "setPowerToughness",
        power: power === undefined ? undefined : amountOf(ctx, power),
        toughness: toughness === undefined ? undefined : amountOf(ctx, toughness),
      }),
      phrase: (ctx, { power, toughness }) =>
        `has base ${listed([
          ...(power === undefined ? [] : [`power ${amountOf(ctx, power)}`]),
          ...(toughness === undefined ? [] : [`toughness ${amountOf(ctx, toughness)}`]),
        ])}`,
    },
    boost: {
      reads: [],
      changes: ["power and toughness"],
      layer: "7c",
      apply: (ctx, node, old) => boosted(old, amountOf(ctx, node.power), amountOf(ctx, node.toughness)),
      lock: (ctx, node) => ({
        kind: "boost",
        power: amountOf(ctx, node.power),
        toughness: amountOf(ctx, node.toughness),
      }),
      phrase: (ctx, node) => {
        const [power, toughness] = [amountOf(ctx, node.power), amountOf(ctx, node.toughness)];
        return `gets ${signed(power, toughness)}/${signed(toughness, power)}`;
      },
    },
  },
} satisfies Mechanic;
