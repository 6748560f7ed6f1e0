import type { Ability, SpellAbility } from "../ir/ability.ts";
import { inOrder } from "../ir/effect.ts";
import { bind } from "../oracle/binding/bind.ts";
import type { Contest } from "../oracle/binding/contest.ts";
import type { Problem, Setting } from "../oracle/binding/links.ts";
import { mentionsX } from "../oracle/binding/x.ts";
import { allOrNone } from "../oracle/build.ts";
import type { Grammar } from "../oracle/grammar.ts";
import { mayHaveNewWords } from "../oracle/new-words.ts";
import { collectRules, type Reading, specificity } from "../oracle/parser.ts";
import type { Rule } from "../oracle/rule.ts";
import type { Branch } from "../oracle/tree.ts";
import { canonical, contains, rewrite } from "../oracle/tree.ts";
import type { Language } from "./language.ts";
import { withActionsDefined } from "./new-definitions.ts";
import { type Fault, type Paragraph, paragraphsOf, prepared, readParagraph } from "./paragraphs.ts";
import { makesSense, type Rival } from "./readings.ts";
import { withZones } from "./zones.ts";

/** What the text of a face depends on. */
export interface Frame extends Pick<Setting, "name" | "text" | "self" | "subtypes" | "selfIsSpell" | "announcesX"> {
  readonly names: readonly string[];
  /** The plain text of the card's other faces, whose abilities may be linked to this one's. */
  readonly otherText: string;
}

export interface CompiledLine {
  readonly line: string;
  readonly abilities: readonly Ability[];
}

export interface CompiledText {
  readonly lines: readonly CompiledLine[];
  readonly faults: readonly Fault[];
  readonly rules: ReadonlySet<Rule>;
  readonly contests: readonly Contest[];
}

interface Candidate {
  readonly abilities: readonly Ability[];
  readonly readings: readonly Reading[];
}

type Meaning = Candidate & Rival;

/** Paragraphs that share their pronouns, with each way to read them. */
interface Unit {
  readonly paragraphs: readonly Paragraph[];
  readonly candidates: readonly Candidate[];
  /** The rules that read the text which its keywords stand for. */
  readonly expansionRules: readonly Rule[];
}

const MAX_CANDIDATES = 256;

const isSpell = (ability: Ability): ability is SpellAbility => ability.kind === "spell";

/** The paragraphs of a spell are one ability, followed in order (608.2c). Those around modes stay apart from them. */
function merged(abilities: readonly Ability[]): readonly Ability[] {
  const spells = abilities.filter(isSpell);
  const bodies = spells.flatMap(({ body }) => ("effect" in body ? [body] : []));
  if (spells.length < 2 || bodies.length < spells.length) return abilities;
  const body = {
    targets: bodies.flatMap(({ targets }) => targets),
    effect: inOrder(...bodies.map(({ effect }) => effect)),
  };
  return [
    ...abilities.filter((each) => !isSpell(each)),
    { kind: "spell", text: spells.map(({ text }) => text).join("\n"), body },
  ];
}

function joined(first: Unit, second: Unit): Unit {
  const candidates = first.candidates.flatMap((a) =>
    second.candidates.map((b) => ({
      abilities: [...a.abilities, ...b.abilities],
      readings: [...a.readings, ...b.readings],
    })),
  );
  return {
    paragraphs: [...first.paragraphs, ...second.paragraphs],
    candidates: candidates.slice(0, MAX_CANDIDATES + 1),
    expansionRules: [...first.expansionRules, ...second.expansionRules],
  };
}

/** 113.3a: on an instant or sorcery, text is an instruction unless it is an ability that works off the battlefield. */
function suitable(candidates: readonly Candidate[], frame: Frame, language: Language): readonly Candidate[] {
  const others = candidates.filter(({ abilities }) => !abilities.some(isSpell));
  if (!frame.selfIsSpell) return others;
  const works = (ability: Ability): boolean => {
    const zoned = withZones(ability, language, true);
    if (zoned.kind !== "keyword") return "zones" in zoned || "defining" in zoned;
    // 304.4, 307.4: it never enters, so a keyword that only waits for that can't be meant.
    const waitsToEnter = (part: Ability): boolean =>
      part.kind === "triggered" && part.event.kind === "enters" && !part.zones;
    return zoned.abilities.length === 0 || !zoned.abilities.every(waitsToEnter);
  };
  const working = others.filter(({ abilities }) => abilities.every(works));
  return working.length > 0 ? working : candidates.filter(({ abilities }) => abilities.some(isSpell));
}

function finished(ability: Ability, language: Language): Ability {
  const granted = <T>(tree: T): T =>
    rewrite(tree, (node) =>
      Array.isArray(node.abilities) && node.kind !== "keyword"
        ? {
            ...node,
            abilities: node.abilities.map((each: Ability) =>
              withZones(granted(each), language, node.kind !== "gainAbilities"),
            ),
          }
        : undefined,
    );
  return withZones(granted(ability), language, true);
}

function faultAt({ paragraphs }: Unit, problem: Problem | undefined, cause: Fault["cause"], reason: string): Fault {
  const holds = ({ at, text }: Paragraph): boolean => !!problem && problem.at >= at && problem.at < at + text.length;
  const paragraph = paragraphs.find(holds);
  const line = paragraph?.text ?? paragraphs.map(({ text }) => text).join("\n");
  if (!paragraph || !problem || problem.end === problem.at) return { line, words: line, column: 0, cause, reason };
  const column = problem.at - paragraph.at;
  return { line, words: line.slice(column, problem.end - paragraph.at), column, cause, reason };
}

const rankOf = ({ readings }: Candidate): number => readings.reduce((sum, each) => sum + specificity(each), 0);

/** The one meaning that is left after binding. */
function settle(unit: Unit, setting: Omit<Setting, "contests"> & Frame, language: Language): Meaning | Fault {
  if (unit.candidates.length > MAX_CANDIDATES)
    return faultAt(unit, undefined, "ambiguous", "it can be read in too many ways");
  const meanings = new Map<string, Meaning>();
  let problem: Problem | undefined;
  const ranked = unit.candidates
    .map((candidate) => ({ ...candidate, rank: unit.candidates.length > 1 ? rankOf(candidate) : 0 }))
    .sort((a, b) => b.rank - a.rank);
  for (const { abilities, readings, rank } of ranked) {
    // A special reading that cannot be bound refuses the card: the general one would be a guess.
    if (rank < (ranked[0]?.rank ?? 0)) break;
    const whole = merged(abilities);

    const problems: Problem[] = [];
    const isShared = whole.some(isSpell) || whole.every(({ kind }) => kind === "static");
    const groups = isShared ? [whole] : whole.map((ability) => [ability]);
    const contests: Contest[] = [];
    const unzoned = groups.flatMap((group) => bind(group, { ...setting, contests }, problems));
    if (problems[0] && problems[0].at >= (problem?.at ?? 0)) problem = problems[0];
    if (problems.length > 0) continue;
    const bound = unzoned.map((each) => finished(each, language));
    meanings.set(unit.candidates.length > 1 ? canonical(bound) : "", {
      abilities: bound,
      unbound: whole,
      readings,
      contests,
    });
  }
  const [only, rival] = meanings.values();
  if (!only) return faultAt(unit, problem, "unbound", problem?.reason ?? "it has no meaning");
  if (!rival) return only;
  const [sensible, another] = [...meanings.values()].filter((each) => makesSense(each, setting));
  if (sensible && !another) return sensible;
  const readings = [...meanings.values()].map(({ abilities }) => abilities);
  return { ...faultAt(unit, undefined, "ambiguous", `it can be read in ${readings.length} ways`), readings };
}

function readUnit(paragraph: Paragraph, frame: Frame, language: Language): Unit | Fault {
  const readings = readParagraph(paragraph, frame.text, frame.names, language);
  if ("cause" in readings) return readings;
  let unreadExpansion: string | undefined;
  const expansionRules: Rule[] = [];
  const expand = (text: string): readonly Ability[] | undefined => {
    const { lines, faults, rules } = compileText(
      { ...frame, text, otherText: "", names: [], selfIsSpell: false },
      { ...language, locatesNodes: false },
    );
    if (faults.length > 0) unreadExpansion = text;
    expansionRules.push(...rules);
    return faults.length > 0 ? undefined : lines.flatMap(({ abilities }) => abilities);
  };
  const all = readings.flatMap((reading) => {
    const read = language.newWords.definitions
      ? allOrNone(reading.value.map((each) => withActionsDefined(each, expand)))
      : reading.value;
    const abilities = read && prepared(read, expand);
    return abilities ? [{ abilities, readings: [reading] }] : [];
  });
  const unit = { paragraphs: [paragraph], candidates: suitable(all, frame, language), expansionRules };
  if (unit.candidates.length > 0) return unit;
  if (unreadExpansion)
    return faultAt(unit, undefined, "unread", `it stands for "${unreadExpansion}", which is not understood`);
  const reason = frame.selfIsSpell
    ? "it would do nothing on an instant or sorcery"
    : "only an instant or sorcery can give an instruction";
  return faultAt(unit, undefined, "unread", reason);
}

const SHORT = 80;
/** All those of the real cards would take about 250 MB. */
const MOST_KEPT = 3000;
const shortUnits = new WeakMap<Grammar, Map<string, Unit | Fault>>();

/** Thousands of cards share their short paragraphs, so each is read once for each setting that could change it. */
function readOnce(paragraph: Paragraph, frame: Frame, language: Language): Unit | Fault {
  const { text, at } = paragraph;
  if (
    text.length > SHORT ||
    frame.names.some((name) => text.includes(name)) ||
    mayHaveNewWords(text, language.newWords)
  )
    return readUnit(paragraph, frame, language);
  const known = shortUnits.get(language.grammar) ?? new Map<string, Unit | Fault>();
  shortUnits.set(language.grammar, known);
  if (known.size > MOST_KEPT) known.clear();
  const key = `${at} ${language.locatesNodes} ${frame.selfIsSpell} ${frame.announcesX} ${canonical(frame.self)} ${text}`;
  const unit = known.get(key) ?? readUnit(paragraph, frame, language);
  // What a keyword stands for may hold the card's name.
  if (
    !known.has(key) &&
    !contains(
      "cause" in unit ? [] : unit.candidates.map(({ abilities }) => abilities),
      ({ name }) => name === frame.name,
    )
  )
    known.set(key, unit);
  return unit;
}

const isDone = (node: Branch, done: string, { lexicon }: Language): boolean =>
  lexicon.outcomes.get(node.kind)?.some(({ of }) => [of(node)?.done].flat().includes(done)) ?? false;

const VERB_OF: Readonly<Record<string, string>> = { chosen: "choose" };

/** Compiles the text of one face. Paragraphs are compiled one by one, so that each fault is reported. */
export function compileText(frame: Frame, language: Language): CompiledText {
  const faults: Fault[] = [];
  const units: Unit[] = [];
  let spell: Unit | undefined;
  for (const paragraph of paragraphsOf(frame.text, language)) {
    const unit = readOnce(paragraph, frame, language);
    const isPart = (ability: Ability): boolean =>
      isSpell(ability) || contains(ability, ({ kind }) => language.spellPartKinds.has(kind));
    if ("cause" in unit) faults.push(unit);
    else if (!frame.selfIsSpell || !unit.candidates[0]?.abilities.some(isPart)) units.push(unit);
    else spell = spell ? joined(spell, unit) : unit;
  }
  if (spell) units.push(spell);
  const hasCastingX = (ability: Ability): boolean =>
    ability.kind === "keyword"
      ? mentionsX(ability)
      : ability.kind === "static" && contains(ability, (node) => mentionsX(node.cost));
  const xCosts =
    Number(frame.announcesX) + units.filter(({ candidates }) => candidates[0]?.abilities.some(hasCastingX)).length;
  const setting: Omit<Setting, "contests"> & Frame = {
    ...frame,
    lexicon: language.lexicon,
    announcesX: xCosts > 0,
    hasSeveralXCosts: xCosts > 1,
    does: (done) =>
      units.some(({ candidates }) => contains(candidates[0]?.abilities, (node) => isDone(node, done, language))) ||
      new RegExp(`\\b${VERB_OF[done] ?? done.replace(/e?d$/, "")}e?s?\\b`, "i").test(frame.text + frame.otherText),
  };
  const lines: CompiledLine[] = [];
  const rules = new Set<Rule>();
  const contests: Contest[] = [];
  for (const unit of units) {
    const result = settle(unit, setting, language);
    if ("cause" in result) faults.push(result);
    else {
      lines.push({ line: unit.paragraphs.map(({ text }) => text).join("\n"), abilities: result.abilities });
      for (const reading of result.readings) collectRules(reading, rules);
      for (const rule of unit.expansionRules) rules.add(rule);
      contests.push(...result.contests);
    }
  }
  return { lines, faults, rules, contests };
}
