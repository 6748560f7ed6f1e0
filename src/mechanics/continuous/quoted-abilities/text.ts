import { gain, modify, when } from "../../../ir/build.ts";
import { abilities, continuous, not, objects, rule, sentence, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";
/** Gaining an ability only once. */
export const quotedAbilities: Text = [
  rule(sentence, t`if ${objects} doesn't have ${abilities} [,] it gains that ability`, (subject, gained) =>
    gained.length === 1 && gained[0]?.kind !== "keyword"
      ? when(
          { kind: "fits", subject, filter: not({ kind: "hasQuoted", texts: gained.map(({ text }) => text) }) },
          continuous(modify(subject, gain(gained))),
        )
      : undefined,
  ),
];
