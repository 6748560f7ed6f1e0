import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  action,
  anObject,
  clause,
  counted,
  description,
  effect,
  eventKind,
  factsOf,
  happening,
  number,
  objects,
  oneOf,
  outcome,
  participle,
  payable,
  phrase,
  playerHappening,
  playerPredicate,
  predicate,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  someObjects,
  staticSentence,
  type Text,
  t,
  whose,
  words,
} from "../../../oracle/index.ts";
import { forbidden, wouldEvent } from "../../replacement/text.ts";
import "./ir.ts";

const verb = words({ "tap(s)": "tap", "untap(s)": "untap" });
const becomes = words({ "become(s) tapped": "becomesTapped", "become(s) untapped": "becomesUntapped" });
const does = (kind: "tap" | "untap", what: Selector): Effect => (kind === "tap" ? { kind, what } : { kind, what });
const PATTERNS = { tap: "becomesTapped", untap: "becomesUntapped" } as const;

/** Whose untap step it is. Nobody is named where it is each permanent's own controller's. */
const stepOwner = oneOf<{ readonly of?: Selector }>(
  words({ "(its controller's|their controller's|their controllers')": {} }),
  phrase(t`${whose}`, (of) => (of.kind === "controllerOf" ? undefined : { of })),
);

export const tapping: Text = [
  rule(effect, t`${verb} ${objects}`, does),
  rule(effect, t`tap(s) or untap(s) ${objects}`, (what) => {
    const options = (["tap", "untap"] as const).map((kind) => ({ text: kind, effect: does(kind, what) }));
    return factsOf(what).plural || what.kind === "choose" ? undefined : { kind: "either", options };
  }),
  rule(clause, t`you may tap ${objects}`, (what) => {
    if (what.kind !== "choose" || typeof what.min !== "object" || what.min.kind !== "x") return undefined;
    // 107.3f: no cost says what X is, so the player chooses it.
    const pay = said<Effect>(
      { kind: "pay", cost: [{ kind: "action", effect: does("tap", what) }], choosesX: true },
      { end: 0 },
    );
    return { kind: "may", effect: pay };
  }),
  rule(wouldEvent, t`${anObject} would untap`, (object) => ({ kind: "becomesUntapped", object })),
  payable("tap", "untap"),
  outcome("tap", () => ({ done: "tapped" })),
  outcome("untap", () => ({ done: "untapped" })),
  rule(participle, t`${words({ tapped: "tapped", untapped: "untapped" })}`, (done) => done),

  rule(happening, t`${becomes}`, (kind) => (object) => ({ kind, object })),
  rule(forbidden, t`${becomes}`, (kind) => (object) => ({ kind, object })),
  rule(
    playerHappening,
    t`${verb} ${someObjects}`,
    (kind, some) => (player) => counted(some, { kind: PATTERNS[kind], object: some.filter, player }),
  ),
  eventKind("becomesTapped", REPLACED_OR_FORBIDDEN, ({ object, player }) => ({ object, player })),
  eventKind("becomesUntapped", REPLACED_OR_FORBIDDEN, ({ object, player }) => ({ object, player })),

  rule(predicate, t`doesn't|don't untap during ${stepOwner} untap step(s)`, (owner) => (affected) => [
    { kind: "doesNotUntap", affected, ...owner },
  ]),
  rule(action, t`doesn't|don't untap during ${stepOwner} next untap step(s)`, (owner) => (what) => ({
    kind: "missUntap",
    what,
    ...owner,
  })),
  rule(staticSentence, t`you may choose not to untap ${objects} during your untap step`, (affected) => [
    { kind: "mayNotUntap", affected },
  ]),
  rule(
    playerPredicate,
    t`can't untap more than ${number} ${description} during their|your untap step(s)`,
    (most, permanents) => (players) => [{ kind: "untapLimit", players, permanents, most }],
  ),
  rule(staticSentence, t`untap ${objects} during each other player's untap step`, (affected) => [
    { kind: "untapsWithOthers", affected },
  ]),
];
