import { COLOR_NAMES } from "../../../ir/terms.ts";
import { withCandidate } from "../../context.ts";
import type { Mechanic } from "../../rulebook.ts";
import { isObject, isPlayer } from "../../state/ids.ts";
import { areOpponents } from "../../state/players.ts";
import { objectOf } from "../../state/read.ts";
import { hasKeyword } from "../abilities.ts";
import { characteristicsOf, controllerOf } from "../view.ts";
import { namesFor } from "../words/nouns.ts";
import { whole } from "../words/wording.ts";
import { amountOf, compare, holds, measureOf } from "./amount.ts";
import { fits, includes } from "./fits.ts";
import { inspect } from "./select.ts";

export const filters = {
  filters: {
    // `fits` tests these itself. Where a kind of this file has no words, `nouns.ts` gives it its place in a phrase.
    and: { reads: [], isLocal: true, test: fits, words: null },
    or: { reads: [], isLocal: true, test: fits, words: null },
    not: { reads: [], isLocal: true, test: fits, words: null },
    in: { reads: ["board"], isLocal: true, miss: "far", test: fits, words: null },
    player: { reads: [], isLocal: true, miss: "far", test: fits, words: null },
    card: { reads: ["board"], isLocal: true, test: fits, words: null },
    token: { reads: ["board"], isLocal: true, test: fits, words: null },
    type: { reads: ({ type }) => [`types: ${type}`], isLocal: true, miss: "far", test: fits, words: null },
    subtype: { reads: ({ subtype }) => [`types: ${subtype}`], isLocal: true, miss: "plain", test: fits, words: null },
    supertype: {
      reads: ({ supertype }) => [`types: ${supertype}`],
      isLocal: true,
      miss: "plain",
      test: fits,
      words: (_ctx, { supertype }) => ["adjective", supertype.toLowerCase()],
    },
    color: {
      reads: ["colors"],
      isLocal: true,
      miss: "plain",
      test: fits,
      words: (_ctx, { color }) => ["adjective", COLOR_NAMES[color]],
    },

    is: { reads: [], isLocal: true, miss: "plain", test: (ctx, node, id) => includes(ctx, node.of, id), words: null },
    suchThat: {
      reads: [],
      test: (ctx, node, id) => withCandidate(ctx, id, () => holds(ctx, node.condition)),
      words: null,
    },
    doer: {
      reads: ["anything"],
      test: (ctx, node, id) => isPlayer(id) && (ctx.memory[node.name]?.doers?.includes(id) ?? false),
      words: null,
    },
    opponent: {
      reads: [],
      isLocal: true,
      miss: "plain",
      test: (ctx, node, id) =>
        isPlayer(id) && inspect(ctx, node.of).some((other) => isPlayer(other) && areOpponents(ctx.game, other, id)),
      words: null,
    },
    spell: {
      reads: ["stack"],
      miss: "far",
      test: (ctx, _node, id) =>
        isObject(id) && objectOf(ctx.game, id).zone === "stack" && objectOf(ctx.game, id).nature !== "ability",
      words: null,
    },
    ability: {
      reads: ["stack"],
      miss: "far",
      test: (ctx, node, id) => isObject(id) && objectOf(ctx.game, id).stack?.ability?.kind === node.sort,
      words: null,
    },
    // 709.4a: a split card has both its halves' names.
    named: {
      reads: ["name"],
      isLocal: true,
      miss: "plain",
      test: (ctx, node, id) => characteristicsOf(ctx.game, id).name.split(" // ").includes(node.name),
      words: (_ctx, { name }) => ["is", `named ${name}`],
    },
    keyword: {
      reads: ({ keyword }) => [`abilities: ${keyword}`],
      isLocal: true,
      test: (ctx, node, id) => hasKeyword(ctx.game, id, node.keyword),
      words: (_ctx, { keyword }) => ["has", keyword],
    },
    controlledBy: {
      reads: ["controller"],
      isLocal: true,
      miss: "plain",
      test: (ctx, node, id) => isObject(id) && includes(ctx, node.player, controllerOf(ctx.game, id)),
      words: null,
    },
    ownedBy: {
      reads: ["board"],
      miss: "plain",
      test: (ctx, node, id) => isObject(id) && includes(ctx, node.player, objectOf(ctx.game, id).owner),
      words: null,
    },
    tapped: {
      reads: ["tapped"],
      isLocal: true,
      test: (ctx, _node, id) => isObject(id) && objectOf(ctx.game, id).tapped,
      words: () => ["adjective", "tapped"],
    },
    attachedTo: {
      reads: ["board"],
      test: (ctx, node, id) => {
        const host = isObject(id) ? objectOf(ctx.game, id).attachedTo : null;
        return host !== null && includes(ctx, node.host, host);
      },
      words: (ctx, { host }) => ["is", whole`attached to ${namesFor(ctx, host, "or")}`],
    },
    measures: {
      reads: [],
      test: (ctx, node, id) => {
        const value = measureOf(ctx, node.measure, id);
        return value !== null && compare(value, node.comparison, amountOf(ctx, node.amount));
      },
      words: null,
    },
  },
} satisfies Mechanic;
