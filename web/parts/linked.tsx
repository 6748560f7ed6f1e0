import type { JSX } from "preact";
import { segmentsOf } from "../../src/search/pages/links.ts";
import type { LinkedText, RuleText } from "../../src/search/pages/page.ts";
import { cardHref, ruleHref } from "../shell/router.ts";
import { Symbols } from "./mana.tsx";

/** A rule's or a ruling's text, with its cards and rule numbers as links. */
export function Linked(linked: LinkedText): JSX.Element {
  return (
    <>
      {segmentsOf(linked).map(({ text, link }, at) =>
        link ? (
          <a key={at} href={(link.to === "card" ? cardHref : ruleHref)(link.target)}>
            {text}
          </a>
        ) : (
          <Symbols key={at} text={text} />
        ),
      )}
    </>
  );
}

export function Examples({ rule }: { readonly rule: RuleText }): JSX.Element {
  return (
    <>
      {rule.examples.map((example) => (
        <p key={example.text} class="example">
          <b>Example. </b>
          <Linked {...example} />
        </p>
      ))}
    </>
  );
}
