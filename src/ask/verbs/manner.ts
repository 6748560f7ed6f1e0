/** The words for how a spell is cast or an ability activated: its way, X, modes, targets and optional costs. */

import { KEYWORDS, keywordsWith } from "../../compile/keywords.ts";
import { keywordName, typeWord } from "../../oracle/categories.ts";
import { list, located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { manaCost, number, ordinal } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, noun, passive, predicate, simple, statements } from "../grammar/categories.ts";
import { finite, participle, timed } from "../grammar/clauses.ts";
import { cardName, quotation, thing } from "../grammar/nouns.ts";
import { effectWord } from "../grammar/references.ts";
import { type Clause, type Manner, SUBJECT } from "../meaning.ts";
import { alternativeWaysOf, faceOf } from "../stage/card-facts.ts";
import { isKnownAs } from "../story/discourse.ts";
import { isState, type Verb } from "../verb.ts";
import { CHOOSE_MODES, CHOOSE_X, EVERY_MODE, isUnderWay, kickerWord, PAY_OPTIONAL_COST } from "./announcing.ts";
import { ACTIVATE, CAST, CAST_FROM_SUSPEND, targeting, USE } from "./casting.ts";
import { on, onlyTold, TARGET } from "./core.ts";

type Addition = (said: Clause) => Clause | undefined;
type Modes = NonNullable<Manner["modes"]>;

const ACTIONS: readonly Verb[] = [CAST, ACTIVATE, USE];
export const isAction = ({ verb }: Clause): boolean => ACTIONS.includes(verb);

/** What a cost is asked of may be cast in a certain way too. */
const takesManner = (said: Clause): boolean =>
  isAction(said) ||
  (/^(cost|spend)$/.test(said.verb.name) && said.object !== undefined) ||
  // A player who resolves a spell has cast it.
  (said.verb.name === "resolve" && said.doer === SUBJECT);

const inManner =
  (manner: Manner): Addition =>
  (said) =>
    takesManner(said) && Object.keys(manner).every((key) => !(key in (said.manner ?? {})))
      ? { ...said, manner: { ...said.manner, ...manner } }
      : undefined;
export const withDetails =
  (...details: readonly Clause[]): Addition =>
  (said) =>
    takesManner(said) ? { ...said, details: [...(said.details ?? []), ...details] } : undefined;

const OPTIONAL_COSTS = keywordsWith("isOptionalCost");
const OTHER_COSTS = keywordsWith("changesPayment");
/** In "cast it on a creature with hexproof", that is no way to cast it. */
const OF_TARGETS = [...keywordsWith("protects"), "flying"];
const castAs: Record<string, string> = Object.fromEntries(
  [...KEYWORDS].flatMap(([name, { participle }]) => (participle ? [[participle, name]] : [])),
);
const optionalCost = oneOf<string>(
  words({ ...Object.fromEntries(OPTIONAL_COSTS.map((word) => [word, word])), multikicker: "kicker" }),
  phrase(t`${manaCost} kicker`, kickerWord),
);
const way = oneOf<string>(
  phrase(t`${keywordName}`, (word) =>
    [...OPTIONAL_COSTS, ...OTHER_COSTS, ...OF_TARGETS].includes(word) ? undefined : word,
  ),
  words({ "alternative|alternate": "alternative", "(normal|regular|normal mana|regular mana|mana cost)": "normal" }),
);
const times = oneOf<number>(words({ once: 1, twice: 2 }), t`[all] ${number} times`);
const paying = (word: string, amount?: number | null): Clause => ({
  verb: PAY_OPTIONAL_COST,
  word,
  amount: amount ?? undefined,
});
const paidWord = words({
  "kick|multikick": "kicker",
  entwine: "entwine",
  replicate: "replicate",
  bargain: "bargain",
  conspire: "conspire",
});

/** Where the additional cost is optional, it is taken. */
const PAY_ADDITIONAL: Clause = {
  verb: {
    name: "pay the additional cost",
    roles: { object: { wants: "spell" } },
    says: "{player} pays the additional cost of {object}",
    rule: "601.2b",
    seenIn: on("cast", ({ spell, player }) => ({ object: spell, player })),
    advice: (clause, position) => ({
      yesNo: (_game, { purpose }) => (purpose === "pay" && isUnderWay(position, clause) ? !clause.negated : undefined),
    }),
    answers: onlyTold(),
  },
  doer: SUBJECT,
};

const alternatively = inManner({ using: "alternative" });

const place = oneOf(ordinal, words({ "last|final": -1 }));
const someModes = oneOf<Modes>(
  words({ "the same mode": [1] }),
  t`the mode ${list(quotation)}`,
  phrase(t`the|its ${list(oneOf<string>(keywordName, effectWord))} mode`, (texts) => texts),
  phrase(t`the|its ${list(place)} mode|option`, (places) => places),
  phrase(t`the|its ${place} ${place} and ${place} mode`, (first, second, third) => [first, second, third]),
  phrase(t`mode ${list(number)}`, (places) => places),
  phrase(t`the|its last ${number} modes`, (count) => Array.from({ length: count }, (_, at) => at - count)),
  phrase(t`the|its first ${number} modes`, (count) => Array.from({ length: count }, (_, at) => at + 1)),
  phrase(t`[the] ${list(quotation)} [mode]`, (texts) => texts),
  phrase(t`(all|all of its|all of the) ${opt(number)} modes`, (_count) => [EVERY_MODE]),
);
const repeated = phrase(t`${someModes} ${opt(times)}`, (modes, count) =>
  Array.from({ length: count ?? 1 }, () => modes).flat(),
);
const modes = oneOf<Modes>(
  repeated,
  phrase(t`${repeated} and ${repeated}`, (first, second) => [...first, ...second]),
  words({ "both [of its] modes": [EVERY_MODE] }),
);
const x = oneOf(
  t`(x|{x}) (=|equal to|is|being|as|equals|set to|to be|of|at) ${number}`,
  t`(a|the) (x|{x}|x value|value of x) of ${number}`,
  t`${number} for|as (x|{x}|the value of x|the value of {x})`,
);

const modesOf = oneOf(
  phrase(t`${someModes} of ${bareNoun}`, (chosen, of) => ({ of, chosen })),
  phrase(t`${bareNoun}'s ${list(place)} mode`, (of, chosen) => ({ of, chosen })),
);

/** "Targeting Nico, who is attacking": that had begun before. */
const asBackground = (said: Clause, { first }: { first: string }): Clause =>
  /^(is|has|had|was)$/.test(first) && !isState(said.verb) ? timed(said, [{ kind: "earlier" }]) : said;

export const mannerWords: Text = [
  rule(
    adjunct,
    t`(as|for|to pay|to pay for|as part of) (a|the|its) [additional] cost`,
    () => (said) =>
      /^(sacrifice|discard|exile|reveal|pay life|move|tap|remove counters)$/.test(said.verb.name) ? said : undefined,
  ),
  rule(statements, t`${statements} who ${located(finite, asBackground)}`, (told, said) => {
    const last = told.at(-1)?.details?.at(-1) ?? told.at(-1);
    const subject = [last?.other, last?.object].find((each) => each?.kind === "player" || each?.kind === "opponent");
    return subject && !said.subject ? [...told, { ...said, subject }] : undefined;
  }),
  rule(active, t`(choose|declare|announce|set|have|make) ${x} ${opt(t`for ${bareNoun}`)}`, (amount, object) => ({
    verb: CHOOSE_X,
    doer: SUBJECT,
    amount,
    object: object ?? undefined,
  })),
  rule(
    adjunct,
    t`on|at|against ${noun}`,
    (object) => (said) => (said.details ? undefined : withDetails(targeting(object))(said)),
  ),
  rule(adjunct, t`[with|for|where|choosing|declaring|announcing|setting|paying] ${x}`, (value) =>
    inManner({ x: value }),
  ),
  rule(
    adjunct,
    t`(for|with|using|paying|via|by paying|through) [its|the|their] ${way} [cost|ability]`,
    (using) => (said) =>
      // "Crack it for mana" says what it is activated for.
      using === "normal" && said.verb === ACTIVATE ? undefined : inManner({ using })(said),
  ),
  rule(
    adjunct,
    t`(for free|without paying its mana cost|without paying their mana costs|without paying any mana)`,
    () => inManner({ using: "free" }),
  ),
  rule(adjunct, t`normally`, () => inManner({ using: "normal" })),
  rule(adjunct, t`${words({ ...castAs, "as a [bestowed] aura": "bestow" })}`, (using) => inManner({ using })),
  rule(
    adjunct,
    t`(face down|face-down|as a morph)`,
    () => (said) => (said.verb === CAST ? inManner({ using: "morph" })(said) : undefined),
  ),

  rule(adjunct, t`with|choosing|using|selecting|in|for ${modes}`, (chosen) => inManner({ modes: chosen })),
  rule(
    adjunct,
    t`with|for|using ${oneOf<Modes>(
      repeated,
      phrase(t`the ${place}`, (only) => [only]),
      words({ "(both|both modes|each|each mode|all of them)": [] }),
    )}`,
    (chosen) => (said) => (said.verb === TARGET && !said.manner ? { ...said, manner: { modes: chosen } } : undefined),
  ),
  rule(predicate, t`${predicate} and targeting ${noun} with ${repeated}`, (said, object, chosen) =>
    said.details ? undefined : withDetails({ ...targeting(object), manner: { modes: chosen } })(said),
  ),
  rule(
    predicate,
    t`${predicate} and ${bareNoun} with|for ${oneOf(
      repeated,
      phrase(t`the ${place}`, (only) => [only]),
    )}`,
    (said, object, chosen) =>
      said.details?.at(-1)?.manner?.modes
        ? withDetails({ ...targeting(object), manner: { modes: chosen } })(said)
        : undefined,
  ),
  rule(predicate, t`${predicate} and targeting ${noun}`, (said, object) =>
    said.details || !said.manner ? undefined : withDetails(targeting(object))(said),
  ),
  rule(active, t`choose|pick|select ${modes} ${opt(t`for|of|on ${bareNoun}`)}`, (chosen, object) => ({
    verb: CHOOSE_MODES,
    doer: SUBJECT,
    object: object ?? undefined,
    manner: { modes: chosen },
  })),

  rule(adjunct, t`(with|using|for) [its|the] ${optionalCost} [cost|ability] [paid] ${opt(times)}`, (word, count) =>
    withDetails(paying(word, count)),
  ),
  rule(adjunct, t`without [paying] [its|the] ${optionalCost} [cost]`, (word) =>
    withDetails({ ...paying(word), negated: true }),
  ),
  rule(
    adjunct,
    t`${words({ "kicked|multikicked": "kicker", entwined: "entwine", replicated: "replicate", bargained: "bargain" })} ${opt(times)}`,
    (word, count) => withDetails(paying(word, count)),
  ),
  rule(adjunct, t`unkicked`, () => withDetails({ ...paying("kicker"), negated: true })),
  rule(adjunct, t`(with|paying) both [of its] (kickers|kicker costs)`, () => withDetails(paying("kicker", 2))),
  rule(
    active,
    t`pay [for] [its|the|the additional cost for|the cost for] ${optionalCost} [cost] ${opt(t`for|of|on ${bareNoun}`)} ${opt(times)}`,
    (word, object, count) => ({
      ...paying(word, count),
      doer: SUBJECT,
      object: object ?? undefined,
    }),
  ),
  rule(active, t`${paidWord} ${bareNoun} ${opt(times)}`, (word, object, count) =>
    object.kind === "pronoun"
      ? { ...paying(word, count), doer: SUBJECT }
      : { verb: CAST, doer: SUBJECT, object, details: [paying(word, count)] },
  ),
  rule(passive, t`${paidWord}`, (word) => ({ ...paying(word), object: SUBJECT })),
  specific(
    rule(
      active,
      t`cast|play a|the ${words({ kicked: "kicker", entwined: "entwine", bargained: "bargain" })} ${bareNoun}`,
      (word, object) => ({
        verb: CAST,
        doer: SUBJECT,
        object,
        details: [paying(word)],
      }),
    ),
  ),
  specific(
    rule(active, t`cast|play a|the ${words(castAs)} ${bareNoun}`, (using, object) => ({
      verb: CAST,
      doer: SUBJECT,
      object,
      manner: { using },
    })),
  ),
  rule(
    adjunct,
    t`with|using ${modesOf}`,
    ({ of, chosen }) =>
      (said) =>
        said.means || said.manner || isAction(said) || isState(said.verb)
          ? undefined
          : { ...said, means: of, manner: { modes: chosen } },
  ),
  rule(active, t`cast|use ${modesOf}`, ({ of, chosen }) => ({
    verb: CAST,
    doer: SUBJECT,
    object: of,
    manner: { modes: chosen },
  })),
  rule(
    adjunct,
    t`as a ${words({ ...castAs, "(mutating|mutating creature)": "mutate", "(face down|face-down)": "morph" })} spell`,
    (using) => inManner({ using }),
  ),
  rule(
    active,
    t`pay ${oneOf(
      phrase(t`${bareNoun}'s ${way} cost`, (object, using) => ({ object, using })),
      phrase(t`the ${way} cost of|for ${bareNoun}`, (using, object) => ({ object, using })),
    )}`,
    ({ object, using }) =>
      object.kind === "thing" && alternativeWaysOf(faceOf(object)).includes(using)
        ? { verb: CAST, doer: SUBJECT, object, manner: { using } }
        : undefined,
  ),
  rule(
    adjunct,
    t`(from|off|off of) suspend`,
    () => (said) =>
      said.verb === CAST && said.object?.kind === "thing" && said.doer === SUBJECT
        ? { ...said, verb: CAST_FROM_SUSPEND }
        : undefined,
  ),
  rule(active, t`pay (the|its) additional cost`, () => PAY_ADDITIONAL),
  rule(predicate, t`${predicate} and pay (the|its) additional cost by ${participle}`, (said, deed) =>
    withDetails(PAY_ADDITIONAL, deed)(said),
  ),
  rule(
    predicate,
    t`${predicate} ${oneOf(t`[by] ${participle} (to pay|to pay for|for|as) (its|the) (alternative|alternate) cost`, t`(via|for|using|with|by paying|paying) (its|the) (alternative|alternate) cost of ${participle}`, t`[by] ${participle} (rather than|instead of) paying its mana cost`)}`,
    (said, deed) => {
      const cast = alternatively(said);
      return cast && withDetails(deed)(cast);
    },
  ),
  rule(predicate, t`${predicate} choosing the mode (to|that) ${simple}`, (said, purpose) =>
    isAction(said) && !said.purposes ? { ...said, purposes: [purpose] } : undefined,
  ),
  rule(
    predicate,
    t`${predicate} with the first target being ${bareNoun} and the second [target] being ${bareNoun}`,
    (said, first, second) => withDetails(targeting(first), targeting(second))(said),
  ),
  rule(active, t`cast both halves of ${bareNoun}`, (object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    manner: { using: "fuse" },
  })),
  rule(adjunct, t`as though it had flash`, () => (said) => (said.verb === CAST ? said : undefined)),
  rule(
    adjunct,
    t`(thanks to|due to|because of) ${cardName}`,
    (card) => (said) =>
      said.verb === CAST && !said.means
        ? { ...said, means: thing("bare", { card, qualities: [], number: "one" }) }
        : undefined,
  ),
  rule(
    adjunct,
    t`as (their|my) [first] land [drop|play] [for the turn|for turn|this turn|of the turn]`,
    () => (said) => (said.verb === CAST ? said : undefined),
  ),
  rule(
    adjunct,
    t`(from|straight from|directly from|right from) [their] hand`,
    () => (said) => (said.from || isState(said.verb) ? undefined : { ...said, from: "hand" }),
  ),
  rule(adjunct, t`as a ${typeWord} [spell]`, ({ filter }) => (said) => {
    const { object } = said;
    const isThat = ({ name }: { name: string }): boolean =>
      object?.kind === "thing" && isKnownAs({ card: object.card && { ...object.card, name }, qualities: [] }, filter);
    const [face, second] = object?.kind === "thing" ? (object.card?.printed.card_faces?.filter(isThat) ?? []) : [];
    return said.verb === CAST && object?.kind === "thing" && object.card && face && !second
      ? { ...said, object: { ...object, card: { ...object.card, name: face.name } } }
      : undefined;
  }),
  rule(
    adjunct,
    t`(with the gift promised|with its gift promised|promising the gift|promising a gift|promising its gift)`,
    () => withDetails(paying("gift")),
  ),
  rule(adjunct, t`without promising (the|a|its) gift`, () => withDetails({ ...paying("gift"), negated: true })),
  rule(active, t`promise (the|a|its) gift`, () => ({ ...paying("gift"), doer: SUBJECT })),
];
