/** A named card is nothing that the text of the card that is to act on it describes, whatever else is so in the game. */

import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { filterFact } from "../../../engine/characteristics/words/facts.ts";
import { contextFor } from "../../../engine/context.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { contains } from "../../../oracle/tree.ts";
import { actorOf, type Clause, entitiesOf, type Referent, things } from "../../meaning.ts";
import { denoted } from "../../play/denote.ts";
import { faceOf, nodesIn } from "../../stage/card-facts.ts";
import type { Explanation } from "./attempt.ts";

const PRINTED: ReadonlySet<Filter["kind"]> = new Set(["type", "subtype", "supertype", "color", "player", "opponent"]);

/** What a description says of types and colors. Undefined if anything might fit. */
function printedPart(filter: Filter): Filter | undefined {
  if (filter.kind === "not") return PRINTED.has(filter.of.kind) ? filter : undefined;
  if (filter.kind !== "and" && filter.kind !== "or") return PRINTED.has(filter.kind) ? filter : undefined;
  const parts = filter.of.flatMap((each) => printedPart(each) ?? []);
  if (filter.kind === "or") return parts.length === filter.of.length ? { kind: "or", of: parts } : undefined;
  return parts.length > 0 ? allOf(...parts) : undefined;
}

const hasFilter = (node: object): node is { filter: Filter } => "filter" in node && !("subject" in node);

/** What the text may get at without describing it. */
const isOpenEnded = (text: unknown): boolean =>
  contains(
    text,
    ({ kind, name }) =>
      kind === "topOfLibrary" || kind === "attached" || (kind === "recall" && (name === "object" || name === "other")),
  );

const DONE_TO_CARDS = /^(target|find|return|reanimate|move|exile|discard|sacrifice|choose|copy|destroy)$/;

function deedOf(clause: Clause<Referent>): Clause<Referent> | undefined {
  const [purpose, second] = clause.purposes ?? [];
  const deed = clause.verb.name === "use" && purpose && !second ? { ...purpose, means: clause.object } : clause;
  return DONE_TO_CARDS.test(deed.verb.name) && !deed.negated && !deed.purposes && !deed.details ? deed : undefined;
}

export const beyondItsText: Explanation = ({ trace }, { draft, clause }) => {
  const deed = deedOf(clause);
  const [card, second] = entitiesOf(deed?.object);
  if (!deed || !card?.card || second) return [];
  const { cast, activate, by } = draft.steps.findLast((step) => step.by !== undefined) ?? {};
  const used = draft.placed.filter(({ label }) => label === (cast ?? activate) && by === actorOf(clause));
  const others = draft.placed.filter(
    (each) => each.player === by && each.entity.key !== card.key && !used.includes(each),
  );
  const [source, rival] = deed.means
    ? entitiesOf(deed.means)
    : others.length > 0
      ? []
      : used.map(({ entity }) => entity);
  if (!source?.card || rival || source.key === card.key || source.card.printed.card_faces) return [];
  const text = faceOf(source)?.abilities;
  const descriptions = nodesIn(text, hasFilter).map(({ filter }) => printedPart(filter));
  const game = trace.before.get(draft.steps.length) ?? trace.paused;
  const games = [game, trace.paused, trace.resolved];
  const judged = games.flatMap((then) =>
    denoted({ game: then, names: trace.names, draft: trace.draft }, things(card))
      .filter(isObject)
      .flatMap((id) => descriptions.map((filter) => ({ ctx: contextFor(then, id, 0, null), filter, id }))),
  );
  if (isOpenEnded(text) || judged.some(({ ctx, filter, id }) => !filter || fits(ctx, filter, id))) return [];
  const [why] = judged.flatMap(({ ctx, filter, id }) =>
    filter && !contains(filter, ({ kind }) => kind === "player") ? (filterFact(ctx, filter, id) ?? []) : [],
  );
  const rule = deed.verb.name === "target" ? "115.1" : deed.verb.name === "find" ? "701.23a" : "608.2d";
  return why
    ? [
        {
          text: `${source.card.name} can't do that with ${card.card.name}, because ${why.text}.`,
          rules: [...why.rules, rule],
        },
      ]
    : [];
};
