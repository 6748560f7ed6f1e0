import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import { couldProduce } from "../../engine/mana/could-produce.ts";
import { manaText } from "../../engine/mana/pool.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn } from "../../engine/state/read.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import { COLORS, MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, t } from "../../oracle/rule.ts";
import { color, manaCost, number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { without } from "../../scenario/play/mana-words.ts";
import { can, supposed } from "../answer/can.ts";
import { focusOf, isYesOrNo } from "../answer/facts.ts";
import { type Conclusion, type Finding, settledBy } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, adjunct, bareNoun, noun, whose } from "../grammar/categories.ts";
import { ofAmount } from "../grammar/frames.ts";
import { type Clause, entitiesOf, type Mood, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesMeant, denoted } from "../play/denote.ts";
import { eventMatches, type Match } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { faceOf, hasManaAbility, hasPrinted } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { ACTIVATE } from "./casting.ts";
import { on } from "./core.ts";
import { SACRIFICE } from "./dying.ts";
import { manaAbilityWords } from "./mana-abilities.ts";
import { withDetail } from "./zone-changes.ts";

type Bound = Clause<Referent>;
type Said = Pick<Clause, "amount" | "manner" | "wordIsAsked">;

const MOST_PLAYINGS = 80;

const typed = (type: ManaType, count = 1): ManaCost =>
  Array.from({ length: count }, () => ({ symbol: "typed", types: [type] }));
export const manaType = oneOf<ManaType>(color, words({ colorless: "C" }));

/** "{G}{G}", "two green mana", "3 mana", "any mana". */
export const someMana: Category<Said> = oneOf<Said>(
  phrase(t`[the|that|a] ${manaCost} [mana]`, (mana) => ({ manner: { mana } })),
  phrase(t`${opt(oneOf(number, words({ a: 1 })))} ${manaType} mana`, (count, type) => ({
    manner: { mana: typed(type, count ?? 1) },
  })),
  phrase(t`${number} mana`, (amount) => ({ amount })),
  words<Said>({
    "[any|a|some] mana": {},
    "[any] (extra|additional) mana": { amount: "asked" },
    "no mana": { amount: 0 },
    "(one mana of any color|a mana of any color)": { amount: 1 },
    "how much [total] mana": { amount: "asked" },
  }),
);
const askedMana = oneOf<Said>(
  someMana,
  phrase(t`${manaType}`, (type) => ({ manner: { mana: typed(type) } })),
  words<Said>({
    "what|which (mana|color|type|kind) [of mana]": { wordIsAsked: true },
    "what|which color|type and amount of mana": { wordIsAsked: true },
    "how much and what (color|type|kind) [of] mana": { wordIsAsked: true },
    "what be the (maximum|most|greatest) [amount of] mana": { amount: "most" },
  }),
);

/** Whether these are that mana, or hold it. Generic mana stands for any. */
export function includesMana(types: readonly ManaType[], mana: ManaCost): boolean {
  const named = mana.flatMap((each) => (each.symbol === "typed" && each.types.length === 1 ? each.types : []));
  const generic = mana.flatMap((each) => (each.symbol === "generic" ? each.amount : []));
  const left = named.length + generic.length === mana.length ? without(types, named) : undefined;
  return left !== undefined && left.length >= generic.reduce((sum, amount) => sum + amount, 0);
}

const typesIn = (matches: readonly Match[]): ManaType[] =>
  MANA_TYPES.flatMap((type) =>
    matches.flatMap(({ words = [] }) => words.filter((word) => word === type).map(() => type)),
  );

/** A player adds the mana of a source, and a source produces its own. */
const sourceIn = ({ doer, means }: Bound): Referent | undefined => (doer?.kind === "players" ? means : (doer ?? means));

const forMana = <N>(of: N): { kind: "ability"; of: N; which: { sort: "mana" } } => ({
  kind: "ability",
  of,
  which: { sort: "mana" },
});

function producedIn(trace: Trace, clause: Bound, from = trace.draft.episode.from): Match[] {
  const isTotal = clause.times?.some(({ kind }) => kind === "in total") && !sourceIn(clause);
  return eventMatches(trace, { ...clause, manner: undefined }, { from: isTotal ? 0 : from });
}

function findingOf(trace: Trace, clause: Bound, ways: readonly (readonly ManaType[])[], verb: string): Finding {
  const [made] = producedIn(trace, clause);
  const [id] = [made?.source ?? [], ...focusOf(trace, clause)].flat();
  const name = id === undefined ? "It" : nameOf(made?.position.game ?? trace.final, id);
  const texts = [...new Set(ways.filter((way) => way.length > 0).map(manaText))];
  const isAnyColor = COLORS.every((each) => texts.includes(`{${each}}`));
  const kinds = isAnyColor ? ["mana of any color", ...texts.filter((text) => !/^\{[WUBRG]\}$/.test(text))] : texts;
  const text = `${name} ${verb} ${kinds.length > 0 ? listed(kinds, "or") : "no mana"}.`;
  const base = {
    trace,
    text,
    focus: focusOf(trace, clause),
    scenes: producedIn(trace, clause).flatMap(({ scene }) => scene ?? []),
    reasons: [],
    rules: ["106.3"],
  };
  const [only, second] = ways;
  // How much it is does not depend on its colors.
  if (clause.amount === "asked" && only && !second && verb === "produces")
    return { ...base, key: `${only.length}`, value: only.length };
  if (clause.wordIsAsked || typeof clause.amount === "string") return { ...base, key: text };
  const { amount, manner } = clause;
  const verdict = ways.some(
    (way) => (amount === undefined ? way.length > 0 : way.length === amount) && includesMana(way, manner?.mana ?? []),
  );
  return { ...base, key: `${verdict}`, verdict };
}

/** The playings in which the source is tapped for mana now, in each way that there is. */
function tappings(stage: Stage, draft: Draft, source: Referent): { traces: Trace[]; from: number } {
  const told = stage.trace(draft);
  const [id] = told ? denoted({ game: told.resolved, names: told.names, draft }, source).filter(isObject) : [];
  const own = told && id !== undefined ? abilitiesMeant(told.resolved, id, { sort: "mana" }) : [];
  const meant =
    own.length > 1
      ? own.map(({ text }) => ({ ...forMana(source), which: { sort: "mana" as const, word: text.toLowerCase() } }))
      : [forMana(source)];
  const drafts = meant.flatMap((object) => [...stage.attempting.tell(draft, { verb: ACTIVATE, object })]);
  const length = drafts[0]?.steps.length;
  const traces = drafts
    .filter(({ steps }) => steps.length === length)
    .flatMap((each) => {
      const { traces: all, isComplete } = stage.variations(each, { all: true, most: MOST_PLAYINGS });
      if (!isComplete) throw new NotUnderstood("There are too many ways in which this could go to try them all.");
      return all;
    });
  return { traces, from: (length ?? 1) - 1 };
}

/** With nothing that could be activated now: no mana if it has no mana ability at all. */
function withoutManaAbility(stage: Stage, draft: Draft, clause: Bound, source: Referent): Conclusion {
  return whether(stage, draft, (trace) => {
    const game = trace.resolved;
    const ids = denoted({ game, names: trace.names, draft }, source).filter(
      (id) => isObject(id) && isIn(game, id, "battlefield"),
    );
    if (ids.length === 0 || ids.some((id) => couldProduce(game, id).length > 0))
      throw new NotUnderstood(`No way was found to tap ${ids.map((id) => nameOf(game, id))[0] ?? "it"} for mana.`);
    return findingOf(trace, clause, [], "can produce");
  });
}

function manaAnswer(stage: Stage, draft: Draft, asked: Bound, mood: Mood): Conclusion | undefined {
  if (asked.negated || asked.timing || asked.details || asked.purposes || asked.sequels || mood === "must")
    return undefined;
  const [then, clause] = supposed(stage, draft, asked);
  const ready = prepared(stage, then, clause, clause.times);
  const source = sourceIn(clause);
  const told = stage.trace(ready);
  const isActivated =
    source && told && eventMatches(told, { verb: ACTIVATE, object: source }, ready.episode).length > 0;
  // 605.1b: a source that is not tapped for mana itself adds it, if at all, as others are.
  const isOnlyTriggered =
    entitiesOf(source).some((each) => !hasManaAbility(faceOf(each)) && hasPrinted(each.card, "addMana")) &&
    mood === "whether" &&
    told !== undefined &&
    producedIn(told, { verb: ADD_MANA }).length > 0;
  const isTold = isActivated || isOnlyTriggered || (told && producedIn(told, clause).length > 0);
  const far = !isTold && told?.final.state.delayed.length ? stage.trace(ready, "far") : undefined;
  if (mood === "whether" && far?.isWhole && producedIn(far, clause).length > 0)
    return settledBy(findingOf(far, clause, [typesIn(producedIn(far, clause))], "later produces"));
  const isUnfounded = !isTold && typeof clause.amount === "string";
  if (isUnfounded && (!source || entitiesOf(source).some(({ count = 1 }) => count > 1)))
    throw new NotUnderstood("It is not clear what is tapped for mana.");
  if (!source && !isTold && told && producedIn(told, clause, 0).length > 0)
    throw new NotUnderstood("That happens earlier in the story, and it is not clear which part is asked about.");
  const awaitsTapping = ready.placed.some(({ entity }) =>
    contains(faceOf(entity)?.abilities, ({ kind }) => kind === "tappedForMana"),
  );
  if (!source && told && awaitsTapping && producedIn(told, { verb: ADD_MANA }, 0).length === 0)
    throw new NotUnderstood("It is not clear what is tapped for mana.");
  if (mood === "whether" && clause.amount !== "most" && (isTold || !source))
    return whether(stage, ready, (trace) => findingOf(trace, clause, [typesIn(producedIn(trace, clause))], "produces"));
  if (!source || entitiesOf(source).length !== 1)
    throw new NotUnderstood("It is not clear what is to produce the mana.");
  const { traces, from } = isTold
    ? { traces: stage.variations(ready, { all: true, most: MOST_PLAYINGS }).traces, from: ready.episode.from }
    : tappings(stage, ready, source);
  const [trace] = traces;
  const couldOtherwise =
    told &&
    denoted({ game: told.resolved, names: told.names, draft: ready }, source).some(
      (id) => isObject(id) && isIn(told.resolved, id, "battlefield") && couldProduce(told.resolved, id).length > 0,
    );
  if (!trace && couldOtherwise && mood === "can" && isYesOrNo(clause))
    return can(stage, ready, { verb: ACTIVATE, object: forMana(source), times: clause.times });
  if (!trace) return withoutManaAbility(stage, ready, clause, source);
  const ways = traces.map((each) => typesIn(producedIn(each, clause, from)));
  if (ready.placed.length === 1 && ways.every((way) => way.length === 0))
    throw new NotUnderstood("What it produces depends on things that the question does not tell.");
  // Mana that a trigger adds meanwhile (605.1b) is another source's, which the asker may or may not mean to count.
  const all = traces.map((each) => typesIn(producedIn(each, { verb: ADD_MANA }, from)));
  const finding = findingOf(trace, clause, ways, "can produce");
  const more = findingOf(trace, clause, all, "gives");
  if (all.join(" ") === ways.join(" ")) return settledBy(finding);
  const text = `${finding.text} With what triggers, tapping ${more.text}`;
  return settledBy({ ...finding, text, verdict: more.verdict === finding.verdict ? finding.verdict : undefined });
}

export const ADD_MANA: EventVerb = {
  name: "add mana",
  roles: {
    doer: { wants: "permanent", zones: ["battlefield"] },
    means: { wants: "permanent", zones: ["battlefield"] },
  },
  says: "{player} adds {amount} mana",
  rule: "106.3",
  seenIn: on("addMana", ({ player, source, types }) => ({ player, source, amount: types.length, words: types })),
  fits: (match, { manner }) => includesMana(typesIn([match]), manner?.mana ?? []),
  advice: ({ manner, negated }) => ({
    option: (_game, { options }) => {
      const index = options.findIndex(({ mana }) => mana && manner?.mana && includesMana(mana, manner.mana));
      return index >= 0 && !negated ? index : undefined;
    },
  }),
  *ways(stage, draft, clause): Generator<Draft> {
    const source = sourceIn(clause);
    yield* byItself(stage, draft, clause);
    const details = [{ ...clause, times: undefined, purposes: undefined }];
    const doer = clause.doer?.kind === "players" ? clause.doer : undefined;
    if (source && !clause.negated && !clause.purposes)
      yield* ACTIVATE.ways?.(stage, draft, {
        verb: ACTIVATE,
        doer,
        object: forMana(source),
        details,
        times: clause.times,
      }) ?? [];
  },
  answers: manaAnswer,
};

const tapping = (of: Noun, said: Said): Clause =>
  said.wordIsAsked || typeof said.amount === "string"
    ? { verb: ADD_MANA, doer: SUBJECT, means: of, ...said }
    : {
        verb: ACTIVATE,
        doer: SUBJECT,
        object: forMana(of),
        details: Object.keys(said).length > 0 ? [{ verb: ADD_MANA, ...said }] : undefined,
      };

export const manaVerbs: Text = [
  manaAbilityWords,
  rule(
    active,
    t`(tap|sacrifice|sac|crack|use|exile|activate) ${noun} (for|to add|to produce|to make|to float) ${askedMana}`,
    tapping,
  ),
  rule(active, t`(produce|add|make|generate|float|tap for|be tapped for) ${askedMana}`, (said) => ({
    verb: ADD_MANA,
    doer: SUBJECT,
    ...said,
  })),
  rule(
    active,
    t`(get|have) ${askedMana} (from|from tapping|from sacrificing|by tapping|by sacrificing) ${bareNoun}`,
    (said, means) => ({
      verb: { ...ADD_MANA, roles: { ...ADD_MANA.roles, doer: { wants: "player" } } },
      doer: SUBJECT,
      means,
      ...said,
    }),
  ),
  ofAmount(
    phrase(t`${askedMana}`, (said) => ({ verb: ADD_MANA, ...said })),
    "produce|add|generate",
  ),
  rule(active, t`(get|receive|end up with) ${askedMana}`, (said) => ({
    verb: { ...ADD_MANA, roles: { ...ADD_MANA.roles, doer: { wants: "player" } } },
    doer: SUBJECT,
    ...said,
  })),
  rule(
    adjunct,
    t`for ${someMana}`,
    (mana) => (said) =>
      said.verb === SACRIFICE && said.means && mana.manner ? withDetail(said, { verb: ADD_MANA, ...mana }) : undefined,
  ),
  rule(
    adjunct,
    t`(to|into) ${whose} [mana] pool`,
    (owner) => (said) =>
      said.verb.name !== ADD_MANA.name
        ? undefined
        : said.doer || owner.kind !== "player"
          ? said
          : { ...said, doer: owner },
  ),
];
