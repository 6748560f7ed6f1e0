import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reason } from "../../src/scenario/result.ts";
import { type CitationsPiece, citationsPiece, type Quotation } from "../../src/site/pieces.ts";
import { UserError } from "../../src/text/user-error.ts";
import { piece, site } from "../shell/fetching.ts";
import { ruleHref } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { Dialog } from "./dialog.tsx";
import { Examples, Linked } from "./linked.tsx";
import { Symbols } from "./mana.tsx";
import { Loading } from "./notice.tsx";

/** A rule number of the imported edition, as a button that opens the rule's text. */
export function Citation({ number }: { readonly number: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="rule-number" aria-label={`Rule ${number}`} onClick={() => setOpen(true)}>
        {number}
      </button>
      {isOpen && (
        <Dialog title={`Rule ${number}`} onClose={() => setOpen(false)}>
          <Quoted number={number} />
        </Dialog>
      )}
    </>
  );
}

/** They move to the next line together. */
export function Citations({ rules }: Pick<Reason, "rules">): JSX.Element {
  return (
    <span class="citations">
      {rules.map((number, at) => [at > 0 && " ", <Citation key={number} number={number} />])}
    </span>
  );
}

/** A card's own words, as a reason quotes them after its name. */
const CARD_TEXT = /(\(“.*?”\))/;

/** A sentence, and the rules that it rests on. */
export function Cited({ text, rules }: Reason): JSX.Element {
  return (
    <>
      {text.split(CARD_TEXT).map((words, at) => (
        <span key={at} class={at % 2 === 0 ? undefined : "muted"}>
          <Symbols text={words} />
        </span>
      ))}{" "}
      <Citations rules={rules} />
    </>
  );
}

/** The rule, and its lettered subrules. */
async function quote(number: string): Promise<Quotation[]> {
  const { rules, served } = await site();
  if (!rules) {
    const fix = served ? "Download it on the home page." : "This site was exported without it.";
    throw new UserError(`The text of the Comprehensive Rules is not here. ${fix}`);
  }
  const section = await piece<CitationsPiece>(citationsPiece(number));
  return section.filter(({ cited }) => cited === number || cited.replace(/[a-z]+$/, "") === number);
}

function Quoted({ number }: { readonly number: string }): JSX.Element {
  const { value, error } = useAsync(() => quote(number), [number]);
  if (error) return <p class="notice">{error}</p>;
  if (!value) return <Loading />;
  const [own, ...subrules] = value;
  if (!own?.rule) {
    return <p class="notice">The imported edition of the rules has no such rule.</p>;
  }
  return (
    <div class="rules-prose">
      {own.heading && <p class="eyebrow">{own.heading}</p>}
      <p>
        <Linked {...own.rule} />
      </p>
      <Examples rule={own.rule} />
      {subrules.map(
        ({ rule }) =>
          rule && (
            <p key={rule.number}>
              <b>{rule.number}</b> <Linked {...rule} />
            </p>
          ),
      )}
      <a class="button" href={ruleHref(own.rule.number)}>
        Read it in its section
      </a>
    </div>
  );
}
