import type { PrintedCard } from "../../src/cards/printed.ts";
import { compileCard } from "../../src/compile/compile.ts";
import type { Agent } from "../../src/engine/decisions/ask.ts";
import type { Game } from "../../src/engine/game.ts";
import { addCard, emptyGame } from "../../src/engine/state/setup.ts";
import { updateObject, updatePlayer } from "../../src/engine/state/write.ts";
import { RULEBOOK } from "../../src/game/rulebook.ts";
import type { Characteristics, CompiledCard } from "../../src/ir/card.ts";
import { walk } from "../../src/ir/node.ts";
import { SUBTYPES } from "../../src/ir/subtypes.ts";
import type { CardType, Zone } from "../../src/ir/terms.ts";

function prop(name: string, type_line: string, more: Partial<PrintedCard> = {}): CompiledCard {
  const result = compileCard({ name, type_line, ...more });
  if (!result.ok) throw new Error(`The prop ${name} does not compile.`);
  return result.card;
}

const ALL_COLORS = { mana_cost: "{0}", color_indicator: ["W", "U", "B", "R", "G"] };
const creature = (name: string, size: number, more: Partial<PrintedCard> = {}, types = "Creature"): CompiledCard =>
  prop(name, types, { ...ALL_COLORS, power: `${size}`, toughness: `${size}`, ...more });

/** Invented cards, with something for most abilities to find. */
export const PROPS = {
  land: prop("Prop Land", "Basic Snow Land — Plains Island Swamp Mountain Forest"),
  utility: prop("Prop Ruin", "Land", { oracle_text: "{T}: Add {C}." }),
  small: creature("Prop Runt", 1, { color_indicator: [] }, "Artifact Creature"),
  large: creature("Prop Giant", 5, { oracle_text: "Flying" }, "Legendary Creature"),
  recruit: creature("Prop Recruit", 2),
  artifact: prop("Prop Relic", "Artifact", { mana_cost: "{0}" }),
  enchantment: prop("Prop Charm", "Enchantment", ALL_COLORS),
  instant: prop("Prop Spark", "Instant", {
    ...ALL_COLORS,
    oracle_text: "~ deals 1 damage to any target. You gain 1 life. Draw a card.",
  }),
  sorcery: prop("Prop Study", "Sorcery", {
    ...ALL_COLORS,
    oracle_text: "Draw a card, then discard a card. Put a +1/+1 counter on target creature.",
  }),
  removal: prop("Prop Doom", "Instant", { ...ALL_COLORS, oracle_text: "Destroy target permanent." }),
};

export type PropName = keyof typeof PROPS;

/** The props, given whichever subtypes the card asks about. */
export function propsFor(card: CompiledCard): Record<PropName, CompiledCard> {
  const wanted = new Set<string>();
  walk(card.faces, (node) => {
    if ("kind" in node && node.kind === "subtype" && "subtype" in node) wanted.add(String(node.subtype));
  });
  const fitting = (types: readonly CardType[]): string[] =>
    [...wanted].filter(
      (subtype) => !/^(Aura|Saga|Room)$/.test(subtype) && SUBTYPES.get(subtype)?.some((type) => types.includes(type)),
    );
  const dressed = (each: CompiledCard): CompiledCard => {
    const extra = each === PROPS.small || each === PROPS.land ? [] : fitting(each.whole.types);
    if (extra.length === 0) return each;
    const whole: Characteristics = { ...each.whole, subtypes: [...each.whole.subtypes, ...extra] };
    return { ...each, whole, faces: [whole] };
  };
  return Object.fromEntries(Object.entries(PROPS).map(([name, each]) => [name, dressed(each)])) as Record<
    PropName,
    CompiledCard
  >;
}

const SUPPLIES: Partial<Record<Zone, readonly PropName[]>> = {
  battlefield: ["utility", "utility", "small", "large", "recruit", "recruit", "artifact", "enchantment"],
  graveyard: ["land", "small", "large", "recruit", "artifact", "enchantment", "instant", "sorcery"],
  hand: ["land", "recruit", "artifact", "instant"],
  library: Array.from(
    { length: 3 },
    () => ["large", "artifact", "enchantment", "sorcery", "recruit", "instant", "land"] as const,
  ).flat(),
};

/** Two players, each with plenty of mana and some of everything in every zone. */
export function richBoard(props: Record<PropName, CompiledCard>, agent: Agent, explain: boolean): Game {
  const start = { turn: 1, step: "main1" } as const;
  const game = emptyGame(RULEBOOK, {
    format: "duel",
    players: ["A", "B"],
    seed: 1,
    agent,
    explain,
    start,
    eventLimit: 5000,
  });
  for (const player of [0, 1]) {
    updatePlayer(game, player, { life: 100, counters: { energy: 8 } });
    for (let land = 0; land < (player === 0 ? 9 : 2); land++) addCard(game, props.land, player, "battlefield");
    for (const [zone, names] of Object.entries(SUPPLIES)) {
      for (const name of names) {
        const id = addCard(game, props[name], player, zone as Zone);
        if (zone === "battlefield")
          updateObject(game, id, { summoningSick: false, counters: name === "large" ? { "+1/+1": 2 } : {} });
      }
    }
  }
  return game;
}
