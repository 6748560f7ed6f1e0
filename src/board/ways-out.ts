/** For something that is refused, the least change to the board after which it can be done. Each is found by trying it. */
import { nameOf, plainNameOf } from "../engine/characteristics/words/names.ts";
import { hasEnoughMana } from "../engine/mana/enough.ts";
import { areOpponents, isActive } from "../engine/state/players.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import { holderOf } from "../game/describe.ts";
import { UserError } from "../text/user-error.ts";
import { edit } from "./edit.ts";
import { type Looking, offersFor } from "./offers.ts";
import { PlayedScenario } from "./played-scenario.ts";
import type { Edit, Offer, WayOut } from "./scene.ts";

const ASSUME_MANA: WayOut = { label: "Assume enough mana", edit: { kind: "assumeMana", isAssumed: true } };
const MOST_TOGETHER = 3;

/** To the holder's main phase: by starting there, or by letting time pass if something has been played. */
function toMainPhase({ played, at, table: { game }, id }: Looking): WayOut | undefined {
  const player = holderOf(game, id);
  const { turn, players, format } = game.state;
  const [name, isOwn] = [nameOf(game, player), isActive(game, player)];
  if (isOwn && turn.step === "main1") return undefined;
  if (played.steps.length === 0) {
    const label = isOwn ? "Start in the main phase" : `Start on ${name}'s turn`;
    return { label, edit: { kind: "setStart", to: { player, step: "main1" } } };
  }
  if (at < played.reach) return undefined;
  const main = isOwn && turn.upcoming.find((step) => step === "main1" || step === "main2");
  if (main) return { label: "Go on to the main phase", edit: { kind: "step", step: { at: main } } };
  const living = players.filter(({ status }) => status === "playing").map(({ id: each }) => each);
  const away = (living.indexOf(player) - living.indexOf(turn.active) + living.length) % living.length || living.length;
  const turns = format === "two-headed-giant" ? Number(isOwn) + 1 : away;
  return toTurn(`Go on to ${name}'s ${isOwn ? "next " : ""}turn`, turn.number + turns);
}

function toTurn(label: string, turn: number): WayOut {
  return { label, edit: { kind: "step", step: { at: `turn ${turn}` } } };
}

/** The least drastic first. */
function changesFor(looking: Looking): WayOut[] {
  const { played, at, table, id } = looking;
  const { game } = table;
  const { origin, zone, tapped } = objectOf(game, id);
  const listed = played.isWritten(origin) ? played.entryOf(origin)?.entry : undefined;
  const moveTo = (list: "hand" | "battlefield", label: string): WayOut | false =>
    listed?.list === zone &&
    zone !== list && { label, edit: { kind: "moveCard", origin, player: listed.player, list } };
  const isCreature = zone === "battlefield" && objectOf(game, id).base.types.includes("Creature");
  const isMidTurn = objectsIn(game, "stack").length > 0 && at === played.reach;
  const changes: (WayOut | false | undefined)[] = [
    !hasEnoughMana(game, holderOf(game, id)) && ASSUME_MANA,
    tapped &&
      listed?.entry.tapped && {
        label: "Start with it untapped",
        edit: { kind: "setCard", origin, to: { tapped: false } },
      },
    isCreature &&
      listed?.entry.new && {
        label: "Have it there since last turn",
        edit: { kind: "setCard", origin, to: { new: false } },
      },
    isMidTurn && { label: "Resolve the stack", edit: { kind: "step", step: { resolve: "all" } } },
    toMainPhase(looking),
    zone !== "battlefield" && moveTo("hand", "Start with it in hand"),
    zone === "hand" && moveTo("battlefield", "Start with it on the battlefield"),
    isActive(game, holderOf(game, id)) && at === played.reach && nextOwnTurn(looking),
  ];
  return changes.filter((change) => !!change);
}

function nextOwnTurn({ table: { game }, id }: Looking): WayOut {
  const { turn, players } = game.state;
  const sides = new Set(players.filter(({ status }) => status === "playing").map(({ team }) => team)).size;
  return toTurn(`Go on to ${nameOf(game, holderOf(game, id))}'s next turn`, turn.number + sides);
}

/** Of each sort of target, a plain card that every set of cards has, with whether it is the holder's own. */
const TARGETS = [
  ["Grizzly Bears", "battlefield", false],
  ["Grizzly Bears", "battlefield", true],
  ["Sol Ring", "battlefield", false],
  ["Glorious Anthem", "battlefield", false],
  ["Forest", "battlefield", false],
  ["Grizzly Bears", "graveyard", true],
] as const;

function targetsFor({ played, table: { game }, id }: Looking): WayOut[] {
  if (!objectOf(game, id).base.abilities.some(({ text }) => /\b(target|enchant)\b/i.test(text))) return [];
  const own = holderOf(game, id);
  const other = game.state.players.find((player) => areOpponents(game, own, player.id))?.id ?? own;
  const added = TARGETS.map(([name, list, isOwn]): WayOut => {
    const player = isOwn ? own : other;
    return {
      label: `Put ${name} ${list === "graveyard" ? "in" : "on"} ${nameOf(game, player)}'s ${list}`,
      edit: { kind: "addCard", player, list, name, count: 1 },
    };
  });
  const stacked = (played.steps.length === 0 ? ["Grizzly Bears", "Divination"] : []).map(
    (name): WayOut => ({
      label: `Put ${nameOf(game, other)}'s ${name} on the stack`,
      edit: { kind: "addToStack", player: other, name },
    }),
  );
  return [...added, ...stacked];
}

function together(changes: readonly WayOut[]): WayOut {
  const [first, ...rest] = changes;
  if (first && rest.length === 0) return first;
  const label = changes.map((each, at) => (at > 0 ? each.label.replace(/^./, (c) => c.toLowerCase()) : each.label));
  return { label: label.join(", and "), edit: { kind: "several", edits: changes.map((each) => each.edit) } };
}

/** Each change alone, then the first few two at a time, and then a target alone and with the first change. */
function combinations(changes: readonly WayOut[], targets: readonly WayOut[]): WayOut[] {
  const few = changes.slice(0, MOST_TOGETHER);
  const pairs = few.flatMap((one, at) => few.slice(at + 1).map((other) => together([one, other])));
  const aimed = changes.slice(0, 1).flatMap((first) => targets.map((target) => together([first, target])));
  return [...changes, ...pairs, ...targets, ...aimed];
}

function edited(played: PlayedScenario, at: number, change: Edit): { played: PlayedScenario; at: number } | undefined {
  try {
    const place = edit({ text: played.text, at }, change, played.cards);
    const next = PlayedScenario.of(place.text, played.cards);
    return { played: next, at: next.clamp(place.at) };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The labels of what the card could do after the change. A card that is moved has another origin, but its name and owner. */
function offeredAfter({ played, at, table: { game }, id }: Looking, change: Edit): string[] {
  const next = edited(played, at, change);
  const table = next?.played.tableAt(next.at);
  if (!next || !table) return [];
  const { origin, owner } = objectOf(game, id);
  const namesakes = table.game.state.zones
    .flat()
    .filter(
      (each) => objectOf(table.game, each).owner === owner && plainNameOf(table.game, each) === plainNameOf(game, id),
    );
  const same = namesakes.find((each) => objectOf(table.game, each).origin === origin) ?? namesakes.at(-1);
  return same === undefined
    ? []
    : offersFor({ ...next, table, id: same }).flatMap((offer) => (offer.edit ? offer.label : []));
}

export function withWaysOut(looking: Looking, offers: readonly Offer[]): Offer[] {
  if (looking.table.game.state.over || !offers.some(({ refused }) => refused)) return [...offers];
  const tried = new Map<WayOut, string[]>();
  const ways = combinations(changesFor(looking), targetsFor(looking));
  return offers.map((offer) => {
    // A refused attack has no defender in its label, and one that is offered has.
    const isIt = (label: string): boolean =>
      label === offer.label || (/^Attack\b/.test(offer.label) && /^Attack /.test(label));
    const works = (way: WayOut): boolean => {
      tried.set(way, tried.get(way) ?? offeredAfter(looking, way.edit));
      return tried.get(way)?.some(isIt) ?? false;
    };
    return offer.refused ? { ...offer, wayOut: ways.find(works) } : offer;
  });
}

/** For the step at which the scenario stops. */
export function wayPast(played: PlayedScenario): WayOut | undefined {
  const isCounted = played.prepared.scenario.mana !== "enough";
  const next = isCounted ? edited(played, played.reach, ASSUME_MANA.edit) : undefined;
  return next && next.played.reach > played.reach ? ASSUME_MANA : undefined;
}
