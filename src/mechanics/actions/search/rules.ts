import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inspect, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, contextFor, type Outcome, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askEntities, askWord } from "../../../engine/decisions/ask.ts";
import { keep, selectFor } from "../../../engine/decisions/choose.ts";
import { canAttach, enchantFilters } from "../../../engine/events/attach.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { commit } from "../../../engine/events/perform.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { replaced } from "../../../engine/events/replace.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { exists, objectOf, objectsIn, topOfLibrary } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { unbound } from "../../../ir/selector.ts";
import { unpick } from "../move/moving.ts";
import { exileFinds, offerCasts, underControl } from "./while-searching.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** A search of `owner`'s library, or of its top `depth` cards. */
    search: {
      player: PlayerId;
      owner: PlayerId;
      depth: number | null;
      /** Who controls the spell or ability. */ causedBy: PlayerId;
    };
  }
}

/** 701.23b: "all cards that …" can be left unfound too, in a hidden zone. */
function chooseWhichToFind(ctx: Context, node: Effect<"search">, all: readonly Id[]): readonly Id[] {
  const { game, actor: player } = ctx;
  const hidden = all.filter((id) => objectOf(game, id).zone !== "graveyard");
  const about = (): string => `what to find for ${nameOf(game, ctx.source)}`;
  const asked = { purpose: "choose", player, about, candidates: all, min: 0, max: all.length, assumed: all } as const;
  const chosen = hidden.length > 0 ? askEntities(game, { ...asked, rule: "701.23b" }) : [];
  const found = all.filter((id) => chosen.includes(id) || !hidden.includes(id));
  if (node.objects.kind === "bind") keep(ctx, node.objects.name, found);
  return found;
}

/** With "and/or", a player who takes nothing from the library says whether they searched it. */
function sparesLibrary({ game, actor }: Context, found: readonly Id[]): boolean {
  const answers = found.length > 0 ? ["not library", "library"] : ["library", "not library"];
  return askWord(game, actor, () => "whether the search takes in the library", answers) === "not library";
}

const searchEvent = (ctx: Context, owner: PlayerId): GameEvent => ({
  kind: "search",
  player: ctx.actor,
  owner,
  depth: null,
  causedBy: ctx.controller,
});

function search(ctx: Context, node: Effect<"search">): Outcome {
  const { game, actor: player } = ctx;
  const owners = selectPlayers(ctx, node.of);
  const proposed = node.zones.includes("library") ? owners : [];
  const results = flatMap(proposed, (owner) => replaced(game, searchEvent(ctx, owner)));
  const searches = results.filter((event) => event.kind === "search");
  const inLibrary = (event: GameEvent<"search">): readonly Id[] =>
    event.depth === null ? objectsIn(game, "library", event.owner) : topOfLibrary(game, event.owner, event.depth);
  const elsewhere = flatMap(node.zones, (zone) =>
    zone === "library" ? [] : flatMap(owners, (owner) => objectsIn(game, zone, owner)),
  );
  const seen = new Set([...flatMap(searches, inLibrary), ...elsewhere]);
  // A card that has been found is set aside until the shuffle, so a further search can't find it again.
  const setAside = recall(ctx, "setAsideBySearch").entities;
  for (const id of setAside) seen.delete(id);
  const isOwnLibrary = searches.some(({ owner }) => owner === player);
  const find = (): readonly Id[] => {
    if (isOwnLibrary) offerCasts(ctx, seen);
    const all = selectFor(ctx, node.objects, {
      usable: (id) => seen.has(id),
      about: "what to find",
      wantsMost: true,
      rule: "701.23a",
    });
    return unbound(node.objects).kind === "each" ? chooseWhichToFind(ctx, node, all) : all;
  };
  const found = isOwnLibrary ? underControl(ctx, find) : find();
  const isSpared =
    node.either && searches.length > 0 && found.every((id) => elsewhere.includes(id)) && sparesLibrary(ctx, found);
  const zones = node.zones.filter((zone) => zone !== "library" || (searches.length > 0 && !isSpared));
  if (zones.length > 0) {
    game.log?.say(
      `${nameOf(game, player)} searches ${owners.every((owner) => owner === player) ? "their" : `${namesOf(game, owners)}'s`} ${listed(zones)} and finds ${namesOf(game, found)}.`,
      "701.23a",
    );
  }
  commit(game, isSpared ? results.filter((event) => event.kind !== "search") : results);
  if (isOwnLibrary && !isSpared) exileFinds(ctx, found);
  remember(ctx, "setAsideBySearch", outcomeOf([...setAside, ...found]));
  unpick(ctx, found);
  return {
    ...outcomeOf(found),
    done: zones.includes("library") || (!node.zones.includes("library") && found.length > 0),
  };
}

export const searching = {
  effects: {
    search: {
      causes: "search",
      run: search,
      possible: (ctx, node) =>
        node.zones.some((zone) => zone !== "library") ||
        !prohibition(ctx.game, searchEvent(ctx, selectPlayers(ctx, node.of)[0] ?? ctx.actor)),
      phrase: (_ctx, node) => `search a ${listed(node.zones)}`,
    },
  },
  filters: {
    couldEnchant: {
      reads: ["anything"],
      test: (ctx, { host }, id) => {
        const { game } = ctx;
        if (!isObject(id)) return false;
        const filters = enchantFilters(game, id);
        const own = contextFor(game, id, ctx.actor, null);
        return inspect(ctx, host).some((each) =>
          exists(game, each)
            ? canAttach(game, id, each)
            : filters.length > 0 && filters.every((filter) => fits(own, filter, each)),
        );
      },
      words: (ctx, { host }) => ["is", whole`able to enchant ${namesFor(ctx, host, "or")}`, "702.5a"],
    },
    manaCost: {
      reads: ["mana cost"],
      test: (ctx, node, id) => JSON.stringify(characteristicsOf(ctx.game, id).manaCost) === JSON.stringify(node.mana),
      words: (_ctx, { mana }) => ["has", `mana cost ${manaCostText(mana)}`],
    },
  },
  events: {
    search: { subject: (event) => event.player, would: () => "search a library", commit: () => undefined },
  },
  patterns: {
    searches: {
      reads: [],
      on: () => ["search"],
      fit: (ctx, node, event) =>
        event.kind === "search" &&
        (!node.own || event.owner === event.player) &&
        (!node.byOwnEffect || event.causedBy === event.player) &&
        fits(ctx, node.player, event.player)
          ? { player: event.player }
          : undefined,
      words: (ctx, { player, own, byOwnEffect }) => {
        const where = own ? "their library" : "a library";
        return byOwnEffect ? NO_WORDS : doing(ctx, player, `search ${where}`, `searched ${where}`);
      },
    },
  },
  statics: { controlSearches: { phrase: null }, exileFinds: { phrase: null }, castWhileSearching: { phrase: null } },
  replacements: {
    searchTop: {
      apply: (_ctx, { count }, event) => [
        event.kind === "search" ? { ...event, depth: Math.min(count, event.depth ?? count) } : event,
      ],
    },
  },
} satisfies Mechanic;
