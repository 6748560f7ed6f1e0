/** Answers "does it affect that?" by playing the story again with the card's text left out. */
import type { Game } from "../../engine/game.ts";
import { likeness } from "../../engine/reasons/layer-words.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf, objectsIn, playerOf } from "../../engine/state/read.ts";
import { characteristicsOf, controllerOf } from "../../engine/view/view.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { type Draft, type Placement, placementOf, replacing } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { everyObject, IS } from "../verbs/core.ts";
import { factFinding } from "./consequences.ts";
import { focusOf } from "./facts.ts";
import type { Finding } from "./finding.ts";

/** Text whose effect need not show in the game as it was played. */
const UNSEEN = /can't|must|may|cost|as though|prevent|if able|n't|when|at the|:|would|instead|enter/i;

function blanked(draft: Draft, placed: Placement): Draft {
  const name = `${placed.name} without its text`;
  const printed = { ...placed.printed, name, oracle_text: undefined };
  const steps = draft.steps.map((step) => {
    const { targets: _targets, modes: _modes, ...plain } = step;
    return step.cast === placed.label ? plain : step;
  });
  return { ...replacing(draft, placed.entity, () => ({ name, printed, isInvented: true })), steps };
}

function portrait(game: Game, id: Id): string {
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

/** A card stops something only if that would have happened without it. */
export function requireHindrance(stage: Stage, finding: Finding, clause: Clause<Referent>): Finding {
  if (!clause.isHindered || finding.verdict === false) return finding;
  const [obstacle] = (clause.times ?? []).flatMap((time) =>
    time.kind === "as" && time.clause.verb === IS && !time.clause.qualities ? (time.clause.object ?? []) : [],
  );
  const { other } = withoutTextOf(stage, finding.trace, obstacle);
  if (factFinding(stage, other, clause).verdict === false) return finding;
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
