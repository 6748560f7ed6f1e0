import { description, someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";
import { MAIN_PHASE } from "../../../ir/casting.ts";

export const spellWording = {
  qualities: {
    paid: (_ctx, { word }) => [
      "was",
      word === "kicker"
        ? "kicked"
        : word === MAIN_PHASE
          ? "cast in its controller's main phase"
          : word.endsWith(" cost")
            ? `cast with its ${word} paid`
            : `cast with ${word}`,
    ],
    wasCast: (ctx, { by, card }) => [
      "was",
      whole`cast${by ? whole` by ${someone(ctx, by)}` : ""}${card ? whole` as ${someone(ctx, card)}` : ""}`,
    ],
    castAtSorcerySpeed: () => ["was", "cast when a sorcery could have been"],
    targets: (ctx, { target, only }) => ["is", whole`targeting ${only ? "only " : ""}${someone(ctx, target)}`],
  },
  measures: {
    timesPaid: ({ word }, value) => `its ${word} paid ${value} time${value === "1" ? "" : "s"}`,
    targetCount: (_node, value) => `${value} target${value === "1" ? "" : "s"}`,
  },
  amounts: {
    castBefore: (ctx, { of }) =>
      factIfWorded(whole`the number of ${description(ctx, of, true)} cast before it this turn`),
  },
  qualifiers: {
    activates: (_ctx, node, event) => {
      if (event.kind !== "activate" || node.ability.mana === undefined) return [];
      const why = fact(`that is ${node.ability.mana ? "not " : ""}a mana ability`, "605.1a");
      return [{ without: { ...node, ability: { ...node.ability, mana: undefined } }, fact: why }];
    },
  },
  deeds: {
    casts: (ctx, { player, spell }) => {
      const what = someone(ctx, spell);
      return [someone(ctx, player), whole`cast ${what}`, whole`cast ${what}`];
    },
  },
} satisfies Partial<Wording>;
