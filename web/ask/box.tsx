import "./box.css";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Marked } from "../../src/ask/result.ts";
import { complete, pieceToComplete } from "../../src/site/complete.ts";
import { type Completion, completeEnd, pieceToCompleteEnd } from "../../src/site/complete-sentence.ts";
import { readsAsQuestion } from "../../src/site/is-question.ts";
import { nameWords } from "../../src/site/pieces.ts";
import { Icon } from "../parts/icon.tsx";
import { namesIn, useNameList } from "../parts/name-list.tsx";
import { askHref, cardHref, navigate, ruleHref, searchHref } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { usePreparing } from "./asking.ts";

/** "603.4", "CR 702.19b", "rule 106". */
const RULE_NUMBER = /^(?:(?:cr|rule|§) ?)?([1-9]\d\d(?:\.\d+[a-z]{0,2})?)\.?$/i;
const PLACEHOLDER = "A question, a card or a rule";
/** A longer text is not looked for among the names. */
const MOST_WORDS_OF_NAME = 8;

export interface BoxProps {
  /** What the page below is about. */
  readonly shown: string;
  /** Words of `shown` to mark, for as long as the box holds it. */
  readonly marks?: readonly Marked[];
  /** The text was sent, and is what the page is about already. */
  readonly onAgain: () => void;
  readonly boxRef: RefObject<HTMLTextAreaElement | null>;
}

const tidied = (text: string): string => text.replace(/\s+/g, " ").trim();

/** "Will of the Jeskai" and "Minsc and Boo" read like questions. */
async function startsName(text: string): Promise<boolean> {
  const words = nameWords(text);
  const names = words.length > MOST_WORDS_OF_NAME ? [] : await namesIn(pieceToComplete(text));
  return names.some((name) => nameWords(name).join(" ").startsWith(words.join(" ")));
}

async function addressFor(text: string): Promise<string> {
  const number = RULE_NUMBER.exec(text)?.[1];
  if (number) return ruleHref(number.toLowerCase());
  return readsAsQuestion(text) && !(await startsName(text)) ? askHref(text) : searchHref(text);
}

/** What is typed belongs to the history's entry, so that going back or reloading finds it. */
function useTyped(shown: string): [string, (text: string) => void] {
  const typedHere = (): string => history.state?.typed ?? shown;
  const [text, setText] = useState(typedHere);
  useLayoutEffect(() => setText(typedHere()), [shown]);
  useEffect(() => {
    const typed = text === shown ? undefined : text;
    const timer = setTimeout(() => history.replaceState({ ...history.state, typed }, ""), 300);
    return () => clearTimeout(timer);
  }, [text, shown]);
  return [text, setText];
}

/** The names for the words before the caret. Those at 0 that are `isWhole` are for a text that is nothing but a name. */
function useCompletions(before: string, isWhole: boolean): Completion[] {
  const paths = [isWhole ? pieceToComplete(before) : undefined, pieceToCompleteEnd(before)];
  const [whole = [], last = []] = useAsync(() => Promise.all(paths.map(namesIn)), paths).value ?? [];
  const names = isWhole ? complete(before, whole) : [];
  return names.length > 0 ? names.map((name) => ({ name, at: 0 })) : completeEnd(before, last);
}

/** The one box for a question, a card, a rule or a search. It grows with its text. */
export function Box({ shown, marks = [], onAgain, boxRef }: BoxProps): JSX.Element {
  const [text, setText] = useTyped(shown);
  /** Where the last letter was typed. Undefined while no names are to be offered. */
  const [caret, setCaret] = useState<number>();
  const isQuestion = readsAsQuestion(text);
  usePreparing(isQuestion && text !== shown ? tidied(text) : "");
  const isWhole = caret === text.length && !isQuestion;
  const hasOperator = /\w[:=<>]\S*$/.test(text.slice(0, caret));
  const completions = useCompletions(caret === undefined || hasOperator ? "" : text.slice(0, caret), isWhole);

  const go = (address: string): void => {
    // Coming back, the box says what the page is about.
    history.replaceState({ ...history.state, typed: undefined }, "");
    // On a phone, the keyboard would cover the answer.
    if (!matchMedia("(pointer: fine)").matches) boxRef.current?.blur();
    if (address === location.hash) onAgain();
    else navigate(address);
  };
  const submit = async (typed: string): Promise<void> => go(await addressFor(tidied(typed)));
  const insert = ({ name, at }: Completion): void => {
    const box = boxRef.current;
    if (!box) return;
    const rest = text.slice(caret);
    const closing = text.endsWith("[[", at) && !rest.startsWith("]]") ? "]]" : "";
    box.setRangeText(`${name}${closing}${rest === "" ? " " : ""}`, at, caret ?? at, "end");
    setText(box.value);
  };
  const list = useNameList({
    names: completions.map(({ name }) => name),
    onOpen: () => setCaret(boxRef.current?.selectionEnd),
    onClose: () => setCaret(undefined),
    onPick(name) {
      const picked = completions.find((each) => each.name === name);
      if (picked?.at === 0 && isWhole) go(cardHref(name));
      else if (picked) insert(picked);
    },
    onEnter: submit,
  });

  // Screen readers take this role on a box of several lines, and the JSX types do not.
  useLayoutEffect(() => boxRef.current?.setAttribute("role", "combobox"), []);

  const cuts = [0, ...(text === shown ? marks : []).flatMap(({ at, end }) => [at, end]), text.length];
  return (
    <search class="name-box question-box">
      <div class="question-text">
        {/* It lies under the box, whose height it sets, and whose words it marks. */}
        <div aria-hidden="true">
          {cuts.slice(1).map((end, at) => {
            const words = text.slice(cuts[at], end);
            return at % 2 === 0 ? words : <mark key={at}>{words}</mark>;
          })}
          {text ? " " : PLACEHOLDER}
        </div>
        <textarea
          {...list.boxProps}
          ref={boxRef}
          rows={1}
          aria-label="Ask a question, or search cards and rules"
          placeholder={PLACEHOLDER}
          enterkeyhint="go"
          value={text}
          onInput={({ currentTarget }) => {
            // A space after a completed name is not wanted before punctuation.
            setText(isQuestion ? currentTarget.value.replace(/ ([.,?])$/, "$1") : currentTarget.value);
            list.open();
          }}
        />
      </div>
      <button type="button" class="primary" aria-label={isQuestion ? "Ask" : "Search"} onClick={() => submit(text)}>
        <Icon name={isQuestion ? "arrow" : "search"} />
      </button>
      {list.element}
    </search>
  );
}
