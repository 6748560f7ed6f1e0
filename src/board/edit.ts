/** A click on the board, as a change to the scenario's text. */
import type { CardSource } from "../cards/printed.ts";
import { listIn, readWritten, type Written } from "../scenario/write/written.ts";
import { UserError } from "../text/user-error.ts";
import { cutAt, withAnswer } from "./answers.ts";
import { prospectOf } from "./declarations.ts";
import { withOutcome } from "./outcomes.ts";
import { pairsOf } from "./pairs.ts";
import { plainly } from "./plain-words.ts";
import { PlayedScenario } from "./played-scenario.ts";
import type { Edit, Place, SetUpEdit } from "./scene.ts";
import { withAurasAttached } from "./set-up/auras.ts";
import { withSetUpEdit } from "./set-up/edits.ts";
import { movesOf } from "./set-up/places.ts";
import { withReferencesKept } from "./set-up/references.ts";
import { withOrderKept, withPlaceInOrder } from "./set-up/timestamps.ts";

/** The next choice that comes up in that step. */
function nextQuestion({ transcript }: PlayedScenario, step: number, after: number): number | undefined {
  const number = transcript.heard.findIndex((heard, at) => at > after && heard.step === step && !heard.isForced);
  return number < 0 ? undefined : number;
}

function takeStep(played: PlayedScenario, at: number, step: Written): Place {
  const written = cutAt(played, at);
  listIn(written, "steps").push(step);
  const next = played.rewritten(written);
  const { stop, troubles } = next.playing;
  if (stop && troubles.some((trouble) => trouble.step === at)) throw new UserError(stop.message);
  // An answer that was given for something else may fit the new action's own questions, so those are always put.
  const open = next.transcript.heard.findIndex(
    (heard) => heard.step === at && !heard.isForced && (heard.isAssumed || heard.isAnnounced),
  );
  return { text: next.text, at: at + 1, asking: open < 0 ? undefined : open };
}

function plainlyEdited(played: PlayedScenario, edit: SetUpEdit): PlayedScenario {
  return played.rewritten(withSetUpEdit(played, readWritten(played.text), edit));
}

/** All that the edit is not about stays as it was: what each name means, and the order of the timestamps. */
function withSetUpChanged(played: PlayedScenario, edit: SetUpEdit): PlayedScenario {
  if (!("origin" in edit) && edit.kind !== "addCard" && edit.kind !== "removePlayer")
    return plainlyEdited(played, edit);
  const next = played.rewritten(withReferencesKept(played, edit));
  const moves = movesOf(played, next, edit);
  const ordered = withOrderKept(played, next, moves);
  const stayed = new Set(
    [...moves].flatMap(([from, to]) => (edit.kind === "moveCard" && from === edit.origin ? [] : to)),
  );
  return withAurasAttached(
    ordered,
    [...ordered.cardsOfSetUp.keys()].filter((origin) => !stayed.has(origin)),
  );
}

function placeAfter(played: PlayedScenario, at: number, change: Edit): Place {
  switch (change.kind) {
    case "step":
      return takeStep(played, at, change.step);
    case "declare": {
      const prospect = prospectOf(played, at, played.tableAt(at), change.what);
      if (!prospect) throw new UserError(`No ${change.what} can be declared from here in this turn.`);
      return takeStep(played, prospect.at, prospect.stepFor(pairsOf(change.answer)));
    }
    case "cut":
      return { text: played.rewritten(cutAt(played, at)).text, at };
    case "answer": {
      const next = withAnswer(played, change.number, change.answer);
      const step = next.transcript.heard[change.number]?.step ?? at;
      return { text: next.text, at, asking: nextQuestion(next, step, change.number) };
    }
    case "outcome":
      return { text: withOutcome(played, change.path).text };
    case "reorder":
      return { text: withPlaceInOrder(played, change.origin, change.place).text, at };
    case "several":
      return change.edits.reduce((place: Place, each) => edit(place, each, played.cards), { text: played.text, at });
    case "addToStack": {
      const next = plainlyEdited(played, change);
      const item = played.prepared.stack.length;
      const open = next.transcript.heard.findIndex(({ stackItem, isForced }) => stackItem === item && !isForced);
      return { text: next.text, at: 0, asking: open < 0 ? undefined : open };
    }
    default: {
      const next = withSetUpChanged(played, change);
      // A change that lets a refused step be taken shows that step.
      return { text: next.text, at: at === played.reach ? undefined : at };
    }
  }
}

/** Throws a `UserError`, and so changes nothing, if the result would be no scenario or the step is not legal. */
export function edit(place: Place, change: Edit, cards: CardSource): Place {
  const played = PlayedScenario.of(place.text, cards);
  try {
    return placeAfter(played, played.clamp(place.at), change);
  } catch (error) {
    // The lines are those of a text that nobody will see.
    throw error instanceof UserError ? new UserError(plainly(error.message)) : error;
  }
}
