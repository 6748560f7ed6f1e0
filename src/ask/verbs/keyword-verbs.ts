/** Keywords that players use as verbs: "cycles it", "evokes it", "mutates it onto", "crews it with". */

import { keywordsWith, keywordWith } from "../../compile/keywords.ts";
import type { Filter } from "../../ir/filter.ts";
import { oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, adjunct, bareNoun, noun, passive, whose } from "../grammar/categories.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { HELP_PAY, MERGE, SPLICE } from "./announcing.ts";
import { ACTIVATE, CAST, targeting } from "./casting.ts";
import { on, TARGET } from "./core.ts";
import { PUT_COUNTERS } from "./life.ts";
import { withDetails } from "./manner.ts";

const same = (names: string | readonly string[]): Record<string, string> =>
  Object.fromEntries((typeof names === "string" ? names.split(" ") : names).map((name) => [name, name]));

const castBy = words({ ...same(keywordsWith("isVerbForCasting")), "flash back": "flashback" });
const turnedUpBy = keywordWith("turnsFaceUp");
const activatedBy = words({
  ...same(keywordsWith("isVerbForActivating")),
  channel: "channel",
  cycle: "cycling",
  "unmorph|unmanifest": "turn face up",
});

/** What "it" is in "turns it face up". */
const THE_CREATURE: Noun = {
  kind: "thing",
  determiner: "the",
  qualities: [{ kind: "type", type: "Creature" }],
  count: 1,
  relatives: [],
};

const activation = (of: Noun, word: string, ...details: readonly Clause[]): Clause => ({
  verb: ACTIVATE,
  doer: of === SUBJECT ? undefined : SUBJECT,
  object: {
    kind: "ability",
    of: word === "turn face up" && of.kind === "pronoun" ? THE_CREATURE : of,
    which: { word },
  },
  details: details.length > 0 ? details : undefined,
});

/** What is tapped to crew or saddle, or to pay another cost. */
export const TAP_TO_PAY: EventVerb = {
  name: "tap to pay",
  roles: { object: { wants: "creature", zones: ["battlefield"], keepsFocus: true } },
  says: "{object} is tapped",
  rule: "702.122a",
  seenIn: on("tap", ({ object }) => ({ object })),
};

const position = words({
  "(onto|on|with|into|targeting)": null,
  "(on top of|over|above|atop|onto the top of)": "over",
  "(under|underneath|beneath|below|on the bottom of)": "under",
});
const side = words({
  "(on top|over|above)": "over",
  "(under|underneath|beneath|below|on the bottom|on bottom)": "under",
});
const helpers = (object?: Noun | null): Clause => ({ verb: HELP_PAY, object: object ?? undefined });
const splicing = (object: Noun): Clause => ({ verb: SPLICE, doer: SUBJECT, object });

const mutating = (object: Noun, word: string | null, host: Noun): Clause => ({
  verb: CAST,
  object,
  manner: { using: "mutate" },
  details: [{ verb: TARGET, object: host }, ...(word ? [{ verb: MERGE, word }] : [])],
});
const HAS_MUTATED: Filter = { kind: "measures", measure: { kind: "mutations" }, comparison: ">=", amount: 1 };

/** The card's other face or half: its Adventure, or its back. */
function otherFace(of: Noun): Noun | undefined {
  const face = of.kind === "thing" ? of.card?.printed.card_faces?.[1] : undefined;
  return of.kind === "thing" && of.card && face ? { ...of, card: { ...of.card, name: face.name } } : undefined;
}

export const keywordVerbs: Text = [
  rule(bareNoun, t`(the|that) (merged|mutated|resulting merged|resulting mutated) (permanent|creature)`, () => ({
    kind: "thing",
    determiner: "the",
    qualities: [HAS_MUTATED],
    count: 1,
    relatives: [],
  })),
  specific(rule(bareNoun, t`(the|that) spliced spell`, () => ({ ...THE_CREATURE, qualities: [{ kind: "spell" }] }))),
  rule(bareNoun, t`the (adventure|omen) [half|side|part|portion] of ${bareNoun}`, otherFace),
  rule(bareNoun, t`${bareNoun}'s (adventure|omen) [half|side|part|portion]`, otherFace),
  rule(adjunct, t`as a|its (adventure|omen)`, () => (said) => {
    const object = said.verb === CAST && said.object ? otherFace(said.object) : undefined;
    return object && { ...said, object };
  }),
  rule(active, t`${castBy} ${bareNoun}`, (using, object) => ({ verb: CAST, doer: SUBJECT, object, manner: { using } })),
  rule(active, t`bestow ${bareNoun} on|onto|to ${bareNoun}`, (object, host) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    manner: { using: "bestow" },
    details: [targeting(host)],
  })),
  rule(active, t`flash ${bareNoun} back`, (object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    manner: { using: "flashback" },
  })),
  rule(active, t`(tap|use|exile) ${noun} to [help] (convoke|improvise|delve for) [out] ${bareNoun}`, (by, object) =>
    object.kind === "pronoun" ? undefined : { verb: CAST, doer: SUBJECT, object, details: [helpers(by)] },
  ),
  rule(active, t`${activatedBy} ${bareNoun}`, (word, of) => activation(of, word)),
  rule(active, t`turn|flip ${bareNoun} [back] (face up|face-up)`, (of) => activation(of, "turn face up")),
  rule(active, t`turn (face up|face-up) ${bareNoun}`, (of) => activation(of, "turn face up")),
  rule(
    adjunct,
    t`(for|by paying|paying|using|with) [its|the] ${turnedUpBy} [cost|ability]`,
    (word) => (said) =>
      said.object?.kind === "ability" && said.object.which.word === "turn face up"
        ? { ...said, object: { ...said.object, which: { word } } }
        : undefined,
  ),
  rule(active, t`equip|reequip|re-equip ${bareNoun} to|onto|on ${bareNoun}`, (of, host) =>
    activation(of, "equip", targeting(host)),
  ),
  rule(active, t`equip|reequip|re-equip ${bareNoun} with ${bareNoun}`, (host, of) =>
    activation(of, "equip", targeting(host.kind === "pronoun" && host.word === "it" ? THE_CREATURE : host)),
  ),
  rule(active, t`${words(same("reconfigure scavenge fortify"))} ${bareNoun} to|onto ${bareNoun}`, (word, of, host) =>
    activation(of, word, targeting(host)),
  ),
  rule(active, t`${words(same("crew saddle station"))} ${bareNoun} with|using ${noun}`, (word, of, object) =>
    activation(of, word, { verb: TAP_TO_PAY, object }),
  ),
  rule(active, t`use|tap ${noun} to ${words(same("crew saddle station"))} ${bareNoun}`, (object, word, of) =>
    activation(of, word, { verb: TAP_TO_PAY, object }),
  ),
  // 701.46a: the ability can always be activated, so what is meant is that it works.
  rule(active, t`adapt`, () => ({
    ...activation(SUBJECT, "adapt"),
    purposes: [{ verb: PUT_COUNTERS, word: "+1/+1" }],
  })),
  rule(active, t`${words(same("boast"))}`, (word) => activation(SUBJECT, word)),
  rule(
    bareNoun,
    t`${whose} ${words({ ...same("adapt monstrosity channel bloodrush investigate"), "regeneration|regenerate": "regenerate" })} ability`,
    (of, word) => ({ kind: "ability", of, which: { word } }),
  ),

  rule(active, t`mutate ${bareNoun} ${position} ${bareNoun}`, (object, word, host) => ({
    ...mutating(object, word, host),
    doer: SUBJECT,
  })),
  rule(active, t`mutate ${bareNoun}`, (object) => ({ verb: CAST, doer: SUBJECT, object, manner: { using: "mutate" } })),
  // "It" is the spell, whose place is what its caster chooses (702.140c).
  rule(active, t`put|place ${bareNoun} ${side}`, (object, word) => ({
    verb: MERGE,
    object: object.kind === "pronoun" ? undefined : object,
    word,
  })),
  rule(active, t`put|place ${bareNoun} ${side}`, (other, word) =>
    other.kind === "pronoun" ? undefined : { verb: MERGE, other, word: word === "over" ? "under" : "over" },
  ),
  rule(active, t`pay ${whose} ${turnedUpBy} cost [to turn it face up|to turn it face-up]`, (of, word) => {
    const source = of.kind === "pronoun" ? THE_CREATURE : of;
    return activation(source, word);
  }),
  rule(passive, t`mutate`, () => ({ verb: MERGE, other: SUBJECT })),

  rule(active, t`splice ${noun} onto|on|to ${bareNoun}`, (card, object) =>
    object.kind === "pronoun" ? splicing(card) : { verb: CAST, doer: SUBJECT, object, details: [splicing(card)] },
  ),
  rule(active, t`splice ${noun}`, splicing),
  rule(adjunct, t`with ${noun} spliced [onto it|on it|on]`, (card) => withDetails(splicing(card))),

  rule(adjunct, t`(with|using|via) (convoke|delve|improvise)`, () => withDetails(helpers())),
  rule(
    active,
    t`${oneOf(t`tap|use ${noun} (for|to|with) (convoke|improvise) [it]`, t`exile|use ${noun} (for|to|with) delve`, t`(convoke|improvise) [it] with ${noun}`, t`delve [away] ${noun}`)}`,
    (object) => ({ ...helpers(object), doer: SUBJECT }),
  ),
  rule(active, t`(convoke|improvise) [out] ${bareNoun} ${opt(t`with|using ${noun}`)}`, (object, by) =>
    object.kind === "pronoun" ? undefined : { verb: CAST, doer: SUBJECT, object, details: [helpers(by)] },
  ),
  rule(active, t`use ninjutsu to put ${bareNoun} onto the battlefield`, (of) => activation(of, "ninjutsu")),
  rule(active, t`ninjutsu ${oneOf(t`in ${bareNoun}`, t`${bareNoun} in`)}`, (of) => activation(of, "ninjutsu")),
  rule(
    active,
    t`tap|exile|use ${noun} to [help] (pay for|cast) ${bareNoun} (with|using|via) (convoke|improvise|delve)`,
    (by, object) => ({ verb: CAST, doer: SUBJECT, object, details: [helpers(by)] }),
  ),
  rule(active, t`adapt ${bareNoun}`, (of) => activation(of, "adapt")),
];
