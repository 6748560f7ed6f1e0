/** A permanent's status (110.5), what it is attached to, and who controls it. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { targetsOf } from "../../engine/stack/announce.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import { opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import { active, adjunct, bareNoun, clause, complement, noun, passive, someone, whose } from "../grammar/categories.ts";
import { happening, transitive } from "../grammar/frames.ts";
import { cardName } from "../grammar/nouns.ts";
import { actorOf, type Clause, entitiesOf, type Noun, SUBJECT, THAT, things } from "../meaning.ts";
import { activating } from "../stage/actions.ts";
import { hasCost, hasPrinted } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { ATTACHED } from "./attached.ts";
import { ACTIVATE } from "./casting.ts";
import { on, onChange, PERMANENT } from "./core.ts";
import { CONTROL } from "./states.ts";

const UNTAP: EventVerb = {
  name: "untap",
  roles: { object: PERMANENT },
  says: "{object} untaps",
  rule: "701.26b",
  seenIn: on("untap", ({ object, player }) => ({ object, player })),
  effect: () => "Untap target permanent.",
};

const TAP: EventVerb = {
  name: "tap",
  roles: { object: PERMANENT },
  says: "{object} becomes tapped",
  rule: "701.26a",
  seenIn: on("tap", ({ object, player }) => ({ object, player })),
  effect: () => "Tap target permanent.",
  // A player who "taps" their own permanent most often activates it.
  *ways(stage, draft, clause): Generator<Draft> {
    const isOwnDeed = clause.doer?.kind === "players" && !clause.means && !clause.negated;
    if (!isOwnDeed) return yield* inGeneralWays(stage, draft, clause);
    if (entitiesOf(clause.object).some(({ card }) => hasPrinted(card, "tapSymbol")))
      return yield* activating(stage, draft, {
        ...clause,
        verb: ACTIVATE,
        details: [...(clause.details ?? []), { verb: TAP, object: clause.object }],
      });
    yield* clause.purposes ? byItself(stage, draft, clause) : inGeneralWays(stage, draft, clause);
    // "Taps five Zombies to …" pays for the ability that has such a cost.
    const payees = draft.placed.filter(
      (card) => clause.purposes && card.player === actorOf(clause) && hasCost(card, "tap "),
    );
    for (const { entity } of payees)
      yield* activating(stage, draft, {
        ...clause,
        verb: ACTIVATE,
        object: things(entity),
        details: [{ verb: TAP, object: clause.object }],
      });
  },
};

export const ATTACH: EventVerb = {
  name: "attach",
  roles: { object: { wants: "permanent", zones: ["battlefield"], mayArrive: true }, other: PERMANENT },
  says: "{object} becomes attached to {other}",
  rule: "701.3a",
  effect: ({ object, other }) => object && other && "Attach target permanent to target permanent.",
  seenIn: (scene) => {
    const { game, cause } = scene;
    const by = (object: number): number => controllerOf(game, cause ?? object);
    const arrivals = on("move", ({ arriving, to }) => {
      const host = to === "battlefield" ? objectOf(game, arriving).attachedTo : null;
      return host !== null && { object: arriving, other: host, player: by(arriving) };
    });
    return [
      ...on("attach", ({ object, host }) => ({ object, other: host, player: by(object) }))(scene),
      ...arrivals(scene),
    ];
  },
};

const UNATTACH: EventVerb = {
  ...ATTACH,
  name: "unattach",
  says: "{object} becomes unattached",
  rule: "701.3d",
  effect: undefined,
  seenIn: (scene) => [
    ...on("unattach", ({ object, host }) => ({ object, other: host }))(scene),
    // 704.5m: an Aura that can't stay where it is goes straight to the graveyard.
    ...on("move", ({ object, from }, game) => {
      const host = from === "battlefield" ? objectOf(game, object).attachedTo : null;
      return host !== null && { object, other: host };
    })(scene),
  ],
};

/** Its `other` is the player who had it. */
const GAIN_CONTROL: EventVerb = {
  name: "gain control",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", zones: ["battlefield"], holder: "opponent" } },
  says: "{player} gains control of {object}",
  rule: "613.1b",
  seenIn: on("controlChange", ({ object, from, to }) => ({ object, player: to, other: from })),
  effect: () => "Gain control of target permanent.",
  result: {
    ...CONTROL,
    holdsIn: (game) =>
      CONTROL.holdsIn(game).filter(({ object = 0, player }) => objectOf(game, object).owner !== player),
  },
};

const LOSE_CONTROL: EventVerb = {
  name: "lose control",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} loses control of {object}",
  rule: "613.1b",
  seenIn: on("controlChange", ({ object, from, to }) => ({ object, player: from, other: to })),
};

const EXCHANGE: EventVerb = {
  ...LOSE_CONTROL,
  name: "exchange control",
  roles: { object: PERMANENT },
  says: "control of {object} is exchanged",
  rule: "701.12b",
};

/** Makes a verb of an event that happens to one permanent. */
function ofPermanent(
  kind: "transform" | "phaseOut" | "phaseIn" | "turnFaceUp" | "turnFaceDown" | "regenerate",
  declared: Pick<EventVerb, "name" | "says" | "rule" | "effect" | "looksAhead">,
): EventVerb {
  const seenIn: EventVerb["seenIn"] = (scene) =>
    on(kind, ({ object }, game) => ({ object, player: controllerOf(game, scene.cause ?? object) }))(scene);
  return { roles: { object: PERMANENT }, seenIn, ...declared };
}

const TRANSFORM = ofPermanent("transform", {
  name: "transform",
  says: "{object} transforms",
  rule: "701.27a",
  effect: () => "Transform target permanent.",
});
/** The word is the face that is up afterwards. It may also have come back with that face up. */
const TRANSFORM_INTO: EventVerb = {
  ...TRANSFORM,
  says: "{object} turns into {word}",
  seenIn: (scene) =>
    [
      ...TRANSFORM.seenIn(scene),
      ...on("move", ({ arriving, to, player }, game) =>
        to === "battlefield" && objectOf(game, arriving).face > 0 ? { object: arriving, player } : false,
      )(scene),
    ].map((seen) => ({ ...seen, words: [characteristicsOf(scene.game, seen.object ?? 0).name] })),
};
const otherFace = phrase(t`${cardName}`, ({ name, printed }) => (printed.layout === "transform" ? name : undefined));
export const PHASE_OUT = ofPermanent("phaseOut", {
  name: "phase out",
  says: "{object} phases out",
  rule: "702.26b",
  effect: () => "Target permanent phases out.",
});
export const PHASE_IN = ofPermanent("phaseIn", {
  name: "phase in",
  says: "{object} phases in",
  rule: "702.26c",
  looksAhead: true,
});
const TURN_FACE_UP = ofPermanent("turnFaceUp", {
  name: "turn face up",
  says: "{object} is turned face up",
  rule: "708.8",
});
const TURN_FACE_DOWN = ofPermanent("turnFaceDown", {
  name: "turn face down",
  says: "{object} is turned face down",
  rule: "708.2a",
  effect: () => "Turn target creature face down.",
});
const EXERT: EventVerb = {
  name: "exert",
  roles: { object: PERMANENT },
  says: "{player} exerts {object}",
  rule: "701.43a",
  seenIn: on("keywordAction", ({ action, object, player }) => action === "exert" && { object, player }),
};
const REGENERATE = ofPermanent("regenerate", { name: "regenerate", says: "{object} regenerates", rule: "701.19a" });

/** A player who "regenerates" it only sets the shield up (701.19a), by a spell or ability that is about it. */
const SHIELD: EventVerb = {
  name: "give a regeneration shield",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} gets a regeneration shield",
  rule: "701.19a",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "resolving") return [];
    const { frame, parts = [] } = objectOf(game, notice.object).stack ?? {};
    if (
      !frame ||
      !contains(
        parts.map(({ instructions }) => instructions),
        ({ kind }) => kind === "regenerate",
      )
    )
      return [];
    const targets = targetsOf(parts);
    return (targets.length > 0 ? targets : [frame.source]).map((object) => ({ object, player: frame.controller }));
  },
  effect: () => "Regenerate target creature.",
  isPresumed: true,
};

const FLIP: EventVerb = {
  name: "flip",
  roles: { object: PERMANENT },
  says: "{object} flips",
  rule: "710.2",
  seenIn: onChange(
    (before, now, id) => objectOf(now, id).marks.flipped === true && !objectOf(before, id).marks.flipped && {},
  ),
};

const PROTECT: StateVerb = {
  name: "protect",
  roles: { doer: { wants: "player" }, object: { wants: "permanent" } },
  says: "{player} protects {object}",
  rule: "310.9",
  holdsIn: (game) => permanents(game).map((object) => ({ object, player: objectOf(game, object).marks.protector })),
};

const done =
  (verb: EventVerb) =>
  (object: Noun): Clause => ({ verb, doer: SUBJECT, object });
const attaching = (object: Noun, other: Noun): Clause => ({ verb: ATTACH, doer: SUBJECT, object, other });

const facing = words({ "(face up|face-up)": TURN_FACE_UP, "(face down|face-down)": TURN_FACE_DOWN });

// "Is tapped", "is transformed" and "is attached" are states, so these verbs have no passive of their own.
export const statusVerbs: Text = [
  rule(active, t`tap [down] ${noun}`, done(TAP)),
  rule(active, t`untap ${noun}`, done(UNTAP)),
  happening(TAP, "(tap|become tapped|get tapped)"),
  happening(UNTAP, "(untap|become untapped|get untapped)"),
  rule(active, t`attach|reattach|move ${noun} [over|back] to|onto ${noun}`, attaching),
  // It is on the first before it is moved.
  rule(active, t`move ${bareNoun} from ${bareNoun} [over] to|onto ${noun}`, (object, host, other) =>
    object.kind === "thing" && object.card && host.kind === "thing"
      ? attaching(
          { ...object, relatives: [...object.relatives, { verb: ATTACHED, object: SUBJECT, other: host }] },
          other,
        )
      : undefined,
  ),
  rule(clause, t`control of ${bareNoun} (revert|return|go back) to ${someone}`, (object, doer) => ({
    verb: CONTROL,
    doer,
    object,
  })),
  rule(clause, t`control of ${bareNoun} change [hands]`, (object) => ({ verb: LOSE_CONTROL, object })),
  rule(active, t`(attach to|become attached to|get attached to|enchant) ${noun}`, (other) => ({
    verb: ATTACH,
    object: SUBJECT,
    other,
  })),
  rule(active, t`unattach|detach|unequip ${noun}`, (object) => ({ verb: UNATTACH, object })),
  rule(active, t`(become unattached|get unattached|unattach|fall off) ${opt(t`(from|of) ${bareNoun}`)}`, (other) => ({
    verb: UNATTACH,
    object: SUBJECT,
    other: other ?? undefined,
  })),
  rule(active, t`fall off ${bareNoun}`, (other) => ({ verb: UNATTACH, object: SUBJECT, other })),
  rule(active, t`(gain|take|get|regain) control of ${noun}`, done(GAIN_CONTROL)),
  rule(active, t`steal ${noun}`, done(GAIN_CONTROL)),
  rule(passive, t`steal`, () => ({ verb: GAIN_CONTROL, object: SUBJECT })),
  rule(
    adjunct,
    t`from ${someone}`,
    (other) => (said) => (said.verb === GAIN_CONTROL && !said.other ? { ...said, other } : undefined),
  ),
  rule(active, t`lose control of ${noun}`, done(LOSE_CONTROL)),
  happening(LOSE_CONTROL, "change control|controllers"),
  rule(active, t`give|donate [control of] ${noun} to ${someone}`, (object, other) => ({
    ...done(LOSE_CONTROL)(object),
    other,
  })),
  rule(active, t`(giving|donating) to ${someone}`, (other) => ({ ...done(LOSE_CONTROL)(THAT), other })),
  rule(active, t`give ${someone} control of ${noun}`, (other, object) => ({ ...done(LOSE_CONTROL)(object), other })),
  rule(active, t`transform ${noun} [back]`, done(TRANSFORM)),
  rule(active, t`(transform|turn|flip) [back] into ${otherFace}`, (word) => ({
    verb: TRANSFORM_INTO,
    object: SUBJECT,
    word,
  })),
  rule(active, t`(transform|turn|flip) ${bareNoun} [back] into ${otherFace}`, (object, word) => ({
    ...done(TRANSFORM_INTO)(object),
    word,
  })),
  happening(TRANSFORM, "(transform|transform back|get transformed)"),
  happening(PHASE_OUT, "(phase out|get phased out)"),
  rule(active, t`phase out ${noun}`, done(PHASE_OUT)),
  rule(active, t`phase ${bareNoun} out`, done(PHASE_OUT)),
  happening(PHASE_IN, "phase [back] in"),
  rule(passive, t`turn [back] ${facing}`, (verb) => ({ verb, object: SUBJECT })),
  rule(active, t`turn ${facing}`, (verb) => ({ verb, object: SUBJECT })),
  rule(active, t`turn ${noun} [back] (face down|face-down)`, done(TURN_FACE_DOWN)),
  transitive(EXERT, "exert"),
  happening(REGENERATE, "regenerate"),
  rule(passive, t`regenerate`, () => ({ verb: REGENERATE, object: SUBJECT })),
  rule(active, t`regenerate ${noun}`, done(SHIELD)),
  rule(active, t`(exchange|swap|switch) control of ${bareNoun} and|with|for ${bareNoun}`, (first, second) => ({
    verb: EXCHANGE,
    object: { kind: "list", join: "and", of: [first, second] },
  })),
  rule(active, t`(flip|become flipped)`, () => ({ verb: FLIP, object: SUBJECT })),
  rule(active, t`protect ${noun}`, (object) => ({ verb: PROTECT, doer: SUBJECT, object })),
  rule(complement, t`${whose} protector`, (object) => ({ verb: PROTECT, doer: SUBJECT, object })),
];
