/** Casting spells, playing lands and activating abilities, and how that is done. */
import { keywordName } from "../../oracle/categories.ts";
import { list, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number, ordinal } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, noun } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { quotation } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Manner, type Noun, type Referent, SUBJECT, things } from "../meaning.ts";
import { activating, casting, using } from "../stage/actions.ts";
import { type Draft, placementOf, replacing } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself, byItsMeans } from "../stage/tell.ts";
import type { EventVerb, Verb } from "../verb.ts";
import { on, TARGET } from "./core.ts";

type Bound = Clause<Referent>;
type Ways = NonNullable<Verb["ways"]>;

/** "Casts Shock twice" and "casts Shock and Opt" are several actions. */
function oneByOne(ways: Ways): Ways {
  return function* (stage, draft, clause): Generator<Draft> {
    const { object, repeats = 1 } = clause;
    if (clause.negated) return yield* byItself(stage, draft, clause);
    if (typeof repeats !== "number" || (object?.kind === "things" && object.join === "or")) return;
    const each =
      object?.kind === "things"
        ? object.entities.flatMap((entity) =>
            Array.from({ length: object.some ?? entity.count ?? 2 }, () => things(entity)),
          )
        : [object];
    const all = Array.from({ length: repeats }, () => each).flat();
    if (all.length === 1) return yield* ways(stage, draft, clause);
    const single = (one: Referent | undefined): Referent | undefined =>
      one?.kind === "things" ? { ...one, some: 1 } : one;
    if (all.length <= 20)
      yield* stage.tellAll(
        draft,
        all.map((one) => ({ ...clause, object: single(one), repeats: undefined, times: undefined })),
      );
  };
}

function* waysToCast(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const isWithin = clause.means !== undefined || clause.times?.some(({ kind }) => kind === "as");
  if (isWithin) yield* byItself(stage, draft, clause);
  const [entity] = entitiesOf(clause.object);
  const placed = entity && placementOf(draft, entity);
  const casts = draft.steps.filter(({ cast, play }) => [cast, play].includes(placed?.label)).length;
  // A story that casts one card more often than it has it means another copy.
  const isSpent = entity && placed?.zone === "hand" && casts >= placed.count && stage.maySupplyCause;
  if (!clause.means) {
    yield* casting(stage, draft, clause);
    if (isSpent)
      yield* casting(
        stage,
        replacing(draft, entity, ({ count }) => ({ count: count + 1 })),
        clause,
      );
    if (!isWithin) yield* byItself(stage, draft, clause);
  } else yield* byItsMeans(stage, draft, clause);
}

export const CAST: EventVerb = {
  name: "cast",
  roles: { object: { wants: "object", zones: ["hand", "library", "graveyard"], introduces: true } },
  says: "{player} casts {object}",
  rule: "601.2",
  stacks: "object",
  seenIn: (scene) => [
    ...on("cast", ({ spell, player, from }) => ({ object: spell, player, from }))(scene),
    ...on("playLand", ({ land, player, from }) => ({ object: land, player, from }))(scene),
  ],
  ways: oneByOne(waysToCast),
};

export const ACTIVATE: EventVerb = {
  name: "activate",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} activates an ability of {object}",
  rule: "602.2",
  stacks: "ability",
  seenIn: on("activate", ({ source, player, ability }) => ({ object: source, player, ability })),
  ways: oneByOne(activating),
};

const USE: EventVerb = {
  ...ACTIVATE,
  name: "use",
  stacks: "object",
  seenIn: (scene) => [...CAST.seenIn(scene), ...ACTIVATE.seenIn(scene)],
  *ways(stage, draft, clause): Generator<Draft> {
    const [purpose, ...others] = clause.purposes ?? [];
    if (purpose && others.length === 0 && !clause.details)
      yield* byItself(stage, draft, { ...purpose, means: clause.object });
    yield* oneByOne(using)(stage, draft, clause);
  },
};

const TAKES_MANNER: readonly Verb[] = [CAST, ACTIVATE, USE];
const inManner =
  (manner: Manner) =>
  (said: Clause): Clause | undefined =>
    TAKES_MANNER.includes(said.verb) ? { ...said, manner: { ...said.manner, ...manner } } : undefined;
const withDetail = (said: Clause, detail: Clause): Clause => ({ ...said, details: [...(said.details ?? []), detail] });
export const targeting = (object: Noun): Clause => ({ verb: TARGET, doer: SUBJECT, object });

const way = oneOf<string>(keywordName, words({ alternative: "alternative", normal: "normal" }));
const mode = oneOf<readonly (number | string)[]>(
  phrase(t`the ${list(oneOf(ordinal, words({ last: -1 })))} mode`, (places) => places),
  phrase(t`the last ${number} modes`, (count) => Array.from({ length: count }, (_, at) => at - count)),
  phrase(t`[the] ${list(quotation)} [mode]`, (texts) => texts),
);

export const castingVerbs: Text = [
  transitive(CAST, "cast|play|recast"),
  transitive(ACTIVATE, "activate"),
  transitive(USE, "use"),
  rule(active, t`respond with ${noun}`, (object) => ({
    verb: USE,
    doer: SUBJECT,
    object,
    times: [{ kind: "response" }],
  })),
  rule(active, t`tap ${bareNoun} for mana`, (of) => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object: { kind: "ability", of, which: { sort: "mana" } },
  })),
  rule(
    active,
    t`${words({ cycle: "cycling", unearth: "unearth", crew: "crew", suspend: "suspend", foretell: "foretell" })} ${bareNoun}`,
    (word, of) => ({
      verb: ACTIVATE,
      doer: SUBJECT,
      object: { kind: "ability", of, which: { word } },
    }),
  ),
  rule(active, t`equip ${bareNoun} to|onto ${bareNoun}`, (of, host) => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object: { kind: "ability", of, which: { word: "equip" } },
    details: [targeting(host)],
  })),
  rule(active, t`enchant ${bareNoun} with ${bareNoun}`, (host, object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    details: [targeting(host)],
  })),
  rule(
    active,
    t`${words({ evoke: "evoke", dash: "dash", overload: "overload", "(flashback|flash back)": "flashback" })} ${bareNoun}`,
    (word, object) => ({
      verb: CAST,
      doer: SUBJECT,
      object,
      manner: { using: word },
    }),
  ),

  rule(
    adjunct,
    t`on|at ${noun}`,
    (object) => (said) =>
      TAKES_MANNER.includes(said.verb) && !said.details ? withDetail(said, targeting(object)) : undefined,
  ),
  rule(adjunct, t`(with|for|where|choosing) x (=|equal to|is|being|as) ${number}`, (x) => inManner({ x })),
  rule(adjunct, t`(for|with|using|paying) [its|the] ${way} [cost|ability]`, (word) => inManner({ using: word })),
  rule(adjunct, t`(for free|without paying its mana cost)`, () => inManner({ using: "free" })),
  rule(
    adjunct,
    t`(face down|face-down)`,
    () => (said) => (said.verb === CAST ? inManner({ using: "morph" })(said) : undefined),
  ),
  rule(adjunct, t`with|choosing|using ${mode}`, (modes) => inManner({ modes })),
];
