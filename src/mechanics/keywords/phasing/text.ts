import {
  action,
  amend,
  clause,
  each,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  factsOf,
  not,
  objectVerb,
  outcome,
  participle,
  plural,
  postModifier,
  rider,
  rule,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";

export const phasing: Text = [
  simpleKeyword("phasing", ["702.26a", "702.26b", "702.26d", "502.1"]),
  objectVerb("phase out", {
    instruction: (objects) => ({ kind: "phaseOut", objects }),
    event: (object) => ({ kind: "phases", way: "out", object }),
  }),
  objectVerb("phase in", {
    instruction: (objects) => (factsOf(objects).pronoun ? { kind: "phaseIn", objects } : undefined),
    event: (object) => ({ kind: "phases", way: "in", object }),
  }),
  rule(
    action,
    t`phase(s) out until ${event}`,
    (pattern) => (objects) =>
      pattern.kind === "rollsDie" ||
      (pattern.kind === "moves" && pattern.object.kind === "is" && pattern.object.of.kind === "self")
        ? { kind: "phaseOut", objects, until: { lasts: "until", event: pattern } }
        : undefined,
  ),
  rule(participle, t`[that] phased out`, () => "phased out"),
  rule(clause, t`simultaneously, all phased-out ${plural} phase in and ${clause}`, (filter, other) =>
    other.kind === "phaseOut"
      ? { kind: "simultaneously", effects: [{ kind: "phaseIn", objects: each(filter) }, other] }
      : undefined,
  ),
  rule(
    rider,
    t`tap that creature|permanent as it phases in this way`,
    () => (before) => amend(before, "phaseOut", (found) => found.until && { ...found, returnsTapped: true }),
  ),
  rule(postModifier, t`that hasn't been phased out with ~`, () => not({ kind: "phasedOutBySource" })),
  outcome("phaseOut", () => ({ done: "phased out" })),
  eventKind("phases", FORBIDDEN_ONLY, ({ object }) => ({ object })),
];
