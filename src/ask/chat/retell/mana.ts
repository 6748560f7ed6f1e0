/** "Kinnan + Sol Ring, how much mana?" and "I tap 4 Swamps, how much is that?" take for granted that sources are tapped for mana. */

import { isManaAbility } from "../../../engine/mana/abilities.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { type Clause, type Noun, type Sentence, SUBJECT } from "../../meaning.ts";
import { abilitiesIn } from "../../pairs/traits.ts";
import { isState } from "../../verb.ts";
import { ACTIVATE } from "../../verbs/casting.ts";
import { definite, I, inRole, nounsIn, sideOf } from "./nouns-in.ts";

const makesMana = (noun: Noun | undefined): noun is Noun =>
  noun?.kind === "thing" &&
  (abilitiesIn(noun.card).some((each) => each.kind === "activated" && isManaAbility(each)) ||
    noun.qualities.some((each) => each.kind === "subtype" && BASIC_LAND_TYPES.has(each.subtype)));

const tapping = (subject: Noun | undefined, of: Noun): Clause => ({
  verb: ACTIVATE,
  subject,
  doer: SUBJECT,
  object: { kind: "ability", of, which: { sort: "mana" } },
  repeats: of.kind === "thing" && (of.count ?? 1) > 1 ? of.count : undefined,
});

export function withManaTapped(sentences: readonly Sentence[]): readonly Sentence[] {
  const last = sentences.at(-1);
  const asked = last?.question?.kind === "whether" ? last.question.clause : undefined;
  if (!last || asked?.verb.name !== "add mana" || asked.means || !sideOf(inRole(asked, "doer"))) return sentences;
  const told = sentences.flatMap(({ statements }) => statements);
  const isTap = ({ verb, object, means, negated }: Clause): boolean =>
    verb.name === "tap" && !means && !negated && makesMana(object);
  const [source, second] =
    told.every(({ verb }) => isState(verb)) && !asked.times?.length ? nounsIn(told).filter(makesMana) : [];
  if (!told.some(isTap) && (!source || second)) return sentences;
  const question = {
    kind: "whether",
    clause: { ...asked, times: [...(asked.times ?? []), { kind: "in total" }] },
  } as const;
  return sentences.map((each) => {
    const statements = each.statements.map((said) =>
      isTap(said) && said.object ? { ...tapping(said.subject, said.object), times: said.times } : said,
    );
    return each === last
      ? { ...each, statements: [...statements, ...(source ? [tapping(I, definite(source))] : [])], question }
      : { ...each, statements };
  });
}
