import { Passage, type Stretch } from "../../about/passage.ts";
import type { Cited, Face } from "../../about/site.ts";
import type { PrintedCard, PrintedFace } from "../../cards/printed.ts";
import { type Compilation, compileLocated } from "../../compile/compile.ts";
import type { Ability } from "../../ir/ability.ts";
import { ABILITY_WORDS, abilityWordLength } from "../../ir/ability-words.ts";
import type { AppliedRule, Place } from "./applied-rule.ts";
import { Findings } from "./findings.ts";
import { readFrame, typeWordsOf } from "./frame.ts";
import { keywordRules } from "./keywords.ts";
import { inOrder } from "./order.ts";
import { readAbility } from "./read-ir.ts";
import { symbolsIn } from "./symbols.ts";
import { readUnread } from "./unread.ts";

function abilitiesOf(compilation: Compilation, index: number, text: Passage): readonly Ability[] {
  if (compilation.ok) return compilation.card.faces[index]?.abilities ?? [];
  // The lines of all faces come in one list.
  const own = new Set(text.text.split("\n"));
  return compilation.lines.flatMap(({ line, abilities }) =>
    line.split("\n").every((each) => own.has(each)) ? abilities : [],
  );
}

/** Cites the rules of a face's text, and returns its abilities. */
function readText(
  printed: PrintedFace,
  index: number,
  compilation: Compilation,
  findings: Findings,
  abilityWords: readonly string[],
): readonly Ability[] {
  const text = Passage.of(printed.oracle_text ?? "", printed.name);
  const { types } = typeWordsOf(printed);
  const isSpell = types.has("Instant") || types.has("Sorcery");
  const abilities = abilitiesOf(compilation, index, text);
  const face: Face = {
    text,
    abilities,
    isSpell,
    isCreature: types.has("Creature"),
    keywordRules: (name, node) => keywordRules(name, isSpell, node),
    cite: (cited, [start, end], isImplied) =>
      findings.add(cited, { face: index, field: "oracle_text", start, end }, isImplied),
  };
  const cite = (cited: Cited, stretch: Stretch | undefined): void => stretch && face.cite(cited, stretch);
  for (const ability of abilities) readAbility(ability, face);
  const read = new Set(compilation.ok ? [] : compilation.lines.flatMap(({ line }) => line.split("\n")));
  for (const line of text.lines()) {
    for (const [cited, start, end] of symbolsIn(line.text)) cite(cited, line.slice(start, end).whole());
    const length = line.text.includes(" — ") ? abilityWordLength(line.text, abilityWords) : undefined;
    if (length) cite("207.2c", line.slice(0, length).whole());
    if (!compilation.ok && !read.has(line.text)) readUnread(line, printed.name, face);
  }
  return abilities;
}

/** The same as `rulesThatApply`, from what `compileLocated` gave. */
export function rulesOfCompiled(card: PrintedCard, compilation: Compilation): AppliedRule[] {
  const faces = card.card_faces?.length ? card.card_faces : [card];
  const findings = new Findings();
  for (const [index, face] of faces.entries()) {
    const abilities = readText(face, index, compilation, findings, [
      ...ABILITY_WORDS,
      ...(card.new_words?.abilityWords ?? []),
    ]);
    readFrame(card, face, index, abilities, findings);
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
