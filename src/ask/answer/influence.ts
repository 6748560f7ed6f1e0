/** Answers "does it affect that?" by playing the story again with the card's text left out. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { likeness } from "../../engine/characteristics/words/layer-words.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf, objectsIn, playerOf } from "../../engine/state/read.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { facesOf } from "../rulings.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, type Placement, placementOf, replacing } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { everyObject, IS } from "../verbs/core.ts";
import { factFinding } from "./consequences.ts";
import { focusOf } from "./facts.ts";
import type { Finding } from "./finding.ts";

/** Text whose effect need not show in the game as it was played. */
const UNSEEN = /can't|must|may|cost|as though|prevent|if able|n't|when|at the|:|would|instead|enter/i;

export const BLANKED = " without its text";

export function blanked(draft: Draft, placed: Placement): Draft {
  const name = `${placed.name}${BLANKED}`;
  const face = placed.printed.card_faces?.find((each) => each.name === placed.name) ?? facesOf(placed.printed)[0];
  // A size that its text defined is no longer defined.
  const [power, toughness] = [face?.power, face?.toughness].map((size) => size?.replace(/.*\*.*/, "1"));
  // 303.4c: an Aura stays only on what it can enchant.
  const enchant = faceOf(placed.entity)?.abilities.find(
    (each) => each.kind === "keyword" && each.keyword === "enchant",
  );
  const printed = { ...face, name, power, toughness, oracle_text: enchant?.text };
  const steps = draft.steps.map((step) => {
    const { targets: _targets, modes: _modes, ...plain } = step;
    return step.cast === placed.label ? plain : step;
  });
  return { ...replacing(draft, placed.entity, () => ({ name, printed, isInvented: true })), steps };
}

export function portrait(game: Game, id: Id): string {
  if (isPlayer(id))
    return JSON.stringify([playerOf(game, id).life, playerOf(game, id).status, objectsIn(game, "hand", id).length]);
  const { zone, tapped, damage, counters, phasedOut } = objectOf(game, id);
  return JSON.stringify([
    zone,
    tapped,
    damage,
    counters,
    phasedOut,
    controllerOf(game, id),
    likeness(characteristicsOf(game, id)),
  ]);
}

function withoutTextOf(stage: Stage, trace: Trace, card: Referent | undefined): { placed: Placement; other: Trace } {
  const [entity, second] = entitiesOf(card);
  const placed = entity && !second && card?.kind === "things" ? placementOf(trace.draft, entity) : undefined;
  const played = { ...trace.draft, departures: trace.departures };
  const other = placed && !placed.printed.card_faces ? stage.trace(blanked(played, placed)) : undefined;
  if (!placed || !other?.isWhole) throw new NotUnderstood("What difference that makes could not be told.");
  return { placed, other };
}

/** What is found if the card that the question supposes has no text. */
function findingWithout(stage: Stage, trace: Trace, clause: Clause<Referent>): Finding {
  const [card] = (clause.times ?? []).flatMap((time) =>
    time.kind === "as" && time.clause.verb === IS && !time.clause.qualities ? (time.clause.object ?? []) : [],
  );
  return factFinding(stage, withoutTextOf(stage, trace, card).other, clause);
}

/** A card stops something only if that would have happened without it. */
export function byComparison(stage: Stage, finding: Finding, clause: Clause<Referent>): Finding {
  if (!clause.isHindered || finding.verdict === false || findingWithout(stage, finding.trace, clause).verdict === false)
    return finding;
  throw new NotUnderstood("That does not happen, but it was not seen to happen without that card either.");
}

export function influenceFinding(stage: Stage, trace: Trace, clause: Clause<Referent>): Finding {
  const { placed, other } = withoutTextOf(stage, trace, clause.doer);
  const seen = ({ final: game, names, draft }: Trace): string => {
    const all = [
      ...game.state.players.map(({ id }) => id),
      ...everyObject(game).filter((id) => names.labelOf(game, id) !== placed.label),
    ];
    return (clause.object ? denoted({ game, names, draft }, clause.object) : all)
      .map((id) => portrait(game, id))
      .join();
  };
  const verdict = seen(trace) !== seen(other);
  const text = placed.printed.oracle_text?.replace(/\(.*?\)/g, "") ?? "";
  if (!verdict && (seen(trace) === "" || UNSEEN.test(text)))
    throw new NotUnderstood("What difference that makes could not be told.");
  return { trace, key: `${verdict}`, verdict, focus: focusOf(trace, clause), scenes: [], reasons: [] };
}
