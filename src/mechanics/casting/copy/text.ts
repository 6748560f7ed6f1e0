import type { Amount } from "../../../ir/amount.ts";
import { doneBy, gain, IS_YOU, modify, recalling, triggered, when } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  abilities,
  ability,
  amend,
  asFilter,
  clause,
  condition,
  continuous,
  count,
  type EventOfBoth,
  each,
  effect,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  factsOf,
  filterOf,
  functionsIn,
  imperative,
  isKind,
  not,
  objects,
  oneOf,
  opt,
  outcome,
  phrase,
  placedAs,
  players,
  plural,
  pronoun,
  rewrite,
  rider,
  rule,
  sentence,
  singular,
  specific,
  staticSentence,
  type Text,
  t,
  transitive,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { mixedNoun } from "../../../oracle/nouns/objects.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { copyExceptions } from "../../copies/exceptions.ts";
import { plain } from "../../flow/text/sentences.ts";
import { castBy } from "../play/text/cards.ts";
import { nextSpell } from "../play/text/timing.ts";
import { asSpell, casts } from "../spells/text/events.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "./ir.ts";

const NEW_TARGETS =
  "may choose (new targets|a new target) for (the copy|the copies|that copy|any of the copies|each copy|their copy|the copy they control)";
const retargets = words({ [NEW_TARGETS]: true });

/** It may be inside a delayed triggered ability. */
function withNewTargets(before: Effect): Effect | undefined {
  return rewriteSome(before, (node) =>
    node.kind === "copySpell" && !node.newTargets ? { ...node, newTargets: true } : undefined,
  );
}

/** A permanent is copied by other words. */
const copiable = phrase(t`${objects}`, (some) => {
  const filter = filterOf(some);
  return filter && zonesOf(filter).includes("battlefield") ? undefined : some;
});

const copying = oneOf<Effect<"copySpell">>(
  phrase(
    t`copy(ies) ${copiable} ${copyExceptions}`,
    (object, except): Effect<"copySpell"> => ({
      kind: "copySpell",
      object,
      count: 1,
      ...(hasKind(knownOf(object), "card") && !isSpells(knownOf(object)) ? { cards: true } : {}),
      ...(except.length > 0 ? { except } : {}),
    }),
  ),
);

const spellsJustCast = placedAs(
  "noun",
  words({ "each of those spells": pronoun({ wants: "object", done: "cast", plural: true }) }),
);

const repeats = oneOf<Amount>(words({ twice: 2 }), t`${count} times`);

const copyNext = (event: Pattern, noun: "spell" | "ability"): Effect => ({
  kind: "delayed",
  duration: THIS_TURN,
  once: true,
  ability: triggered(
    event,
    { kind: "copySpell", object: recalling("object"), count: 1 },
    { text: `copy that ${noun}` },
  ),
});

const copies: EventOfBoth = (player = { kind: "player" }, object) => {
  const spell = object.kind === "is" ? object : asSpell(object);
  return spell && { kind: "copies", player, spell };
};

const JUST_CAST: Selector = recalling("object");

/** Other than the one whom, or whose permanent, the spell targets. */
const otherOpponents = placedAs(
  "noun",
  words({
    "other opponent": each(
      allOf(OPPONENT, not(asFilter({ kind: "controllerOf", of: { kind: "targetsOf", of: JUST_CAST } }))),
    ),
  }),
  { plural: true, distributive: true },
);

export const copySpells: Text = [
  rule(effect, t`put(s) ${objects} onto the stack as a copy of the original spell`, (card) => ({
    kind: "returnToStack",
    card,
  })),
  // 707.10e
  rule(
    plain,
    t`for each ${otherOpponents}, ${imperative}, copy that spell, and the copy targets the chosen player or permanent`,
    (of, choice) => {
      const name = "chosen for the copies";
      const copies: Effect = { kind: "copyForEach", object: JUST_CAST, among: asFilter(recalling(name)) };
      const choices: Effect = { kind: "remember", name, effect: { kind: "forEach", of, name: "", effect: choice } };
      return choice.kind === "select" ? inOrder(choices, copies) : undefined;
    },
  ),
  rule(effect, t`${copying}`, (copy) => copy),
  // "The copies" are all of them, which a repeated instruction would not keep.
  specific(rule(effect, t`${copying} ${repeats}`, (copy, size) => ({ ...copy, count: size }))),
  rule(effect, t`${effect} [,] and [you] ${retargets}`, (copy, may) =>
    may && copy.kind === "copySpell" ? withNewTargets(copy) : undefined,
  ),
  rule(
    rider,
    t`(you|if you do, you|they|that player|the player|each of those players) ${retargets}`,
    (may) => (before) => (may ? withNewTargets(before) : undefined),
  ),
  outcome("copySpell", () => ({ done: "copied" })),
  rule(objects, t`the|that copy`, () => pronoun({ wants: "object", done: "copied", plural: false })),
  rule(objects, t`the|those copies`, () => pronoun({ wants: "object", done: "copied", plural: true })),

  transitive("copy", { event: copies, makesNewObject: true, hasPassive: true }),
  // "Also" makes "that spell" the original, whose targets may differ from those of the first copy.
  rule(
    ability,
    t`whenever ${event}, ${players} may also copy that spell. they ${retargets}`,
    (pattern, who, newTargets) => {
      if (pattern.kind !== "copies") return undefined;
      const copy: Effect = { kind: "copySpell", object: recalling("other"), count: 1, newTargets };
      return triggered(pattern, doneBy(who, { kind: "may", effect: copy }));
    },
  ),
  eventKind("copies", FORBIDDEN_ONLY, ({ player, spell }) => ({ player, object: spell })),
  functionsIn((ability) =>
    ability.kind === "static" &&
    ability.effects.some(
      (node) => node.kind === "cant" && node.event.kind === "copies" && node.event.spell.kind === "is",
    )
      ? ["stack"]
      : undefined,
  ),
  rule(effect, t`${copying}, you ${retargets}`, (copy, may) => (may ? withNewTargets(copy) : undefined)),
  rule(
    clause,
    t`${opt(players)} copy(ies) ${copiable} for each other ${oneOf(singular, mixedNoun)} [that] (the spell|that spell|the spell or ability|it) could target. each copy targets a different one of those ${oneOf(plural, mixedNoun)}`,
    (who, object, among, same) => {
      const effect: Effect = { kind: "copyForEach", object, among };
      return same && (who ? doneBy(who, effect) : effect);
    },
  ),
  rule(
    rider,
    t`the copy targets ${objects}`,
    (target) => (before) =>
      target.kind === "choose" || factsOf(target).plural
        ? undefined
        : amend(before, "copySpell", ({ object }) => ({ kind: "copyForEach", object, among: asFilter(target) })),
  ),

  rule(effect, t`${copying} a additional time`, (copy) => copy),
  rule(
    sentence,
    t`${placedAs("instruction", copying)} if ${condition}, and you ${retargets}`,
    (copy, test, may) => may && when(test, { ...copy, newTargets: true }),
  ),
  rule(clause, t`copy ${nextSpell} when you cast it`, (spell) => copyNext(casts({ kind: "player" }, spell), "spell")),
  specific(
    rule(
      rider,
      t`if ${condition}, copy that spell ${repeats} instead`,
      (test, size) => (before) =>
        before.kind === "delayed" && before.ability.event.kind === "casts" && hasKind(before, "copySpell")
          ? when(
              test,
              rewrite(before, (node) =>
                isKind<Effect<"copySpell">>(node, "copySpell") ? { ...node, count: size } : undefined,
              ),
              before,
            )
          : undefined,
    ),
  ),
  rule(clause, t`copy the next loyalty ability you activate this turn when you activate it`, () =>
    copyNext({ kind: "activates", player: IS_YOU, ability: { loyalty: true } }, "ability"),
  ),
  specific(
    rule(
      rider,
      t`if ${condition}, copy ${spellsJustCast} ${repeats}`,
      (test, object, size) => (before) =>
        hasKind(before, "play")
          ? inOrder(
              before,
              when(test, {
                kind: "copySpell",
                object,
                count: size,
              }),
            )
          : undefined,
    ),
  ),
  rule(sentence, t`for each copy, ${players} may cast the copy ${castBy}`, (who, manner) => {
    const cards: Selector = {
      kind: "choose",
      filter: { kind: "is", of: pronoun({ wants: "object", done: "copied" }) },
      min: 0,
      max: "any",
    };
    return doneBy(who, { kind: "may", effect: { kind: "play", cards, what: "spells", manner } });
  }),
  rule(
    staticSentence,
    t`if you would copy a spell one or more times, instead copy it that many times plus a additional time. you may choose new targets for the additional copy`,
    () => [{ kind: "extraCopy" }],
  ),
  // They are the spell and its copy.
  rule(
    rider,
    t`if you do, those spells gain ${abilities}`,
    (gained) => (before) =>
      amend(before, "copySpell", (copy) => {
        const name = "copy made";
        const affected: Selector = { kind: "union", of: [copy.object, recalling(name)] };
        const gaining = continuous(modify(affected, gain(gained)));
        return hasKind(before, "may") ? inOrder({ kind: "remember", name, effect: copy }, gaining) : undefined;
      }),
  ),
];
