import { Passage, type Stretch } from "../../about/passage.ts";
import type { Cited, Face } from "../../about/site.ts";
import type { PrintedCard, PrintedFace } from "../../cards/printed.ts";
import { type Compilation, compileLocated } from "../../compile/compile.ts";
import type { Ability } from "../../ir/ability.ts";
import { ABILITY_WORDS, abilityWordLength } from "../../ir/ability-words.ts";
import type { AppliedRule, Place } from "./applied-rule.ts";
import { Findings } from "./findings.ts";
import { readFrame, SYMBOLS } from "./frame.ts";
import { keywordRules } from "./keywords.ts";
import { inOrder } from "./order.ts";
import { readAbility } from "./read-ir.ts";
import { keywordsIn } from "./unread.ts";

function abilitiesOf(compilation: Compilation, index: number, text: Passage): readonly Ability[] {
  if (compilation.ok) return compilation.card.faces[index]?.abilities ?? [];
  // The lines of all faces come in one list.
  const own = new Set(text.text.split("\n"));
  return compilation.lines.flatMap(({ line, abilities }) =>
    line.split("\n").every((each) => own.has(each)) ? abilities : [],
  );
}

function readText(
  printed: PrintedFace,
  index: number,
  compilation: Compilation,
  findings: Findings,
  abilityWords: readonly string[],
): void {
  const text = Passage.of(printed.oracle_text ?? "", printed.name);
  const types = (printed.type_line ?? "").split("—")[0] ?? "";
  const isSpell = /\b(?:Instant|Sorcery)\b/i.test(types);
  const abilities = abilitiesOf(compilation, index, text);
  const face: Face = {
    text,
    abilities,
    isSpell,
    isCreature: /\bCreature\b/i.test(types),
    keywordRules: (name, wording) => keywordRules(name, wording, isSpell),
    cite: (cited, [start, end], isImplied) =>
      findings.add(cited, { face: index, field: "oracle_text", start, end }, isImplied),
  };
  const cite = (cited: Cited, stretch: Stretch | undefined): void => stretch && face.cite(cited, stretch);
  for (const ability of abilities) readAbility(ability, face);
  const read = new Set(compilation.ok ? [] : compilation.lines.flatMap(({ line }) => line.split("\n")));
  for (const { 0: words, index: start } of text.text.matchAll(/.+/g)) {
    const line = text.slice(start, start + words.length);
    for (const [symbol, cited] of words.includes("{") ? SYMBOLS : []) cite(cited, line.words(symbol));
    const length = words.includes(" — ") ? abilityWordLength(words, abilityWords) : undefined;
    if (length) cite("207.2c", line.slice(0, length).words(/.+/));
    if (!compilation.ok && !read.has(words)) for (const found of keywordsIn(line, face)) cite(...found);
  }
}

/** The same as `rulesThatApply`, from what `compileLocated` gave. */
export function rulesOfCompiled(card: PrintedCard, compilation: Compilation): AppliedRule[] {
  const faces = card.card_faces?.length ? card.card_faces : [card];
  const findings = new Findings();
  for (const [index, face] of faces.entries()) {
    readText(face, index, compilation, findings, [...ABILITY_WORDS, ...(card.new_words?.abilityWords ?? [])]);
    readFrame(card, face, index, findings);
  }
  const wordsAt = ({ face, field, start, end }: Place): string => faces[face]?.[field]?.slice(start, end) ?? "";
  return inOrder([...findings.places.keys()]).map((number) => {
    const places = findings.places.get(number) ?? [];
    return { number, because: places.map(wordsAt)[0] ?? "", places };
  });
}

/**
 * The rules that apply to a card, with the words that bring each in. Those that apply to the fewest cards come first.
 * An unsupported card has those of the lines that compile, and of its keywords, types and symbols.
 */
export function rulesThatApply(card: PrintedCard): AppliedRule[] {
  return rulesOfCompiled(card, compileLocated(card));
}
