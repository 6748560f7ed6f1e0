import type { MoveVerb } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { controllerOf } from "../characteristics/view.ts";
import { isConcealed, nameOf, namesOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import type { Position } from "../state/write.ts";
import { becauseText } from "./event.ts";
import type { Move } from "./move.ts";

/** For each keyword action: its rule, what the player does, and where the object goes unless that is replaced. */
const ACTIONS: Readonly<Partial<Record<MoveVerb, readonly [RuleNumber, string, Zone]>>> = {
  sacrifice: ["701.21a", "sacrifices", "graveyard"],
  discard: ["701.9a", "discards", "graveyard"],
  mill: ["701.17a", "mills", "graveyard"],
  draw: ["121.1", "draws", "hand"],
  exile: ["701.13a", "exiles", "exile"],
  play: ["305.1", "plays", "battlefield"],
  create: ["111.2", "creates", "battlefield"],
};

export function placeInLibrary(game: Game, owner: PlayerId, position: Position): string {
  const place = position === "bottom" ? "on the bottom" : position === 0 ? "on top" : `${position + 1} from the top`;
  return `${place} of ${nameOf(game, owner)}'s library`;
}

function destination(game: Game, event: Move): string {
  const arriving = objectOf(game, event.arriving);
  const owner = nameOf(game, arriving.owner);
  switch (event.to) {
    case "battlefield":
      return `onto the battlefield${arriving.tapped ? " tapped" : ""} under ${nameOf(game, controllerOf(game, arriving.id))}'s control`;
    case "library":
      return placeInLibrary(game, arriving.owner, event.position);
    case "hand":
    case "graveyard":
      return `into ${owner}'s ${event.to}`;
    case "exile":
      return "into exile";
    case "command":
      return "into the command zone";
    case "stack":
      return "onto the stack";
    case "outside":
      return "outside the game";
  }
}

export function wouldMove(game: Game, event: Move): string {
  if (event.to === "battlefield") return "enter the battlefield";
  if (event.verb === "counter" && event.to === "graveyard") return "be countered";
  return event.verb === "destroy" && event.to === "graveyard"
    ? "be destroyed and put into a graveyard"
    : `be put ${destination(game, event)}`;
}

/** A sentence with a gap for the objects' names, so that like moves are told together. */
function sentence(game: Game, event: Move, several: boolean): readonly [string, string, RuleNumber | undefined] {
  const action = ACTIONS[event.verb];
  const is = several ? "are" : "is";
  const put = `${is} put ${destination(game, event)}`;
  const because = becauseText(event.because).replace(/^ because its /, several ? " because their " : "$&");
  if (action) {
    const [rule, verb, usual] = action;
    const tapped = objectOf(game, event.arriving).tapped ? ", tapped" : "";
    return [
      `${nameOf(game, event.player)} ${verb} `,
      `${event.to === usual ? tapped : `, which ${put}`}${because}`,
      rule,
    ];
  }
  if (event.verb === "destroy" || event.verb === "counter") {
    const done = event.verb === "destroy" ? "destroyed" : "countered";
    return [
      "",
      ` ${is} ${done}${because}${event.to === "graveyard" ? "" : `, and ${put}`}`,
      event.verb === "destroy" ? "701.8a" : "701.6a",
    ];
  }
  const resolves = event.verb === "resolve" && !event.because;
  if (resolves && event.to === "battlefield") {
    return ["", ` ${several ? "enter" : "enters"} ${destination(game, event).replace("onto ", "")}`, "608.3"];
  }
  return [
    "",
    ` ${put}${because}`,
    resolves ? "608.2n" : event.to === "battlefield" && !event.because ? "110.2a" : undefined,
  ];
}

export function explainMoves(game: Game, events: readonly Move[]): void {
  const groups = new Map<string, [Move, ...Move[]]>();
  for (const event of events) {
    // Casting is explained as a whole, once its choices are made.
    if (event.verb === "cast") continue;
    const key = sentence(game, event, false).join("|");
    const group = groups.get(key);
    if (group) group.push(event);
    else groups.set(key, [event]);
  }
  for (const group of groups.values()) {
    const [first] = group;
    const [before, after, rule] = sentence(game, first, group.length > 1);
    const ids = group.map((event) =>
      event.to === "battlefield" || isConcealed(game, event.object) ? event.arriving : event.object,
    );
    game.log?.say(`${before}${namesOf(game, ids)}${after}.`, first.because?.rule, rule);
  }
}
