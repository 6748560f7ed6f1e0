import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type AnswerStatus, type AskResult, isPlayedOut, type Marked } from "../../src/ask/result.ts";
import { Citations } from "../parts/citation.tsx";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { ShareDialog } from "../parts/share.tsx";
import { href, searchHref } from "../shell/router.ts";
import type { Answered } from "./ask.worker.ts";

export interface AnswerProps {
  readonly answered: Answered;
  /** Selects those words of the question, for the user to change. */
  readonly onEdit: (words: Pick<Marked, "at" | "end">) => void;
}

const HEADINGS: Readonly<Partial<Record<AnswerStatus, string>>> = {
  reference: "Not played out",
  unread: "No answer yet",
  unsupported: "A card can't be played yet",
};
/** "Yes.", "3 times.", "That can't happen.", "It depends". */
const LEAD = /^(?:It depends|[^.]{1,24}\.)(?= |$)/;
/** The situation in which two cards were found to bear on each other. */
const PROVISO = /^If [^:.“]+:(?= \p{Lu})/u;
/** A longer answer would fill a phone's screen if it were set large. */
const LONGEST_LARGE = 120;

interface Parts {
  /** What to know first, in small print. */
  readonly proviso?: string;
  /** The few words that settle it, if the answer opens with such. */
  readonly lead?: string;
  readonly rest: string;
}

function partsOf({ status, answer, because: [best] }: AskResult): Parts {
  if (status === "reference" && best)
    return { proviso: "This was not played out.", lead: "The nearest rule", rest: best.text };
  const heading = HEADINGS[status];
  if (heading) return { lead: heading, rest: answer };
  const [lead, proviso] = [LEAD, PROVISO].map((pattern) => pattern.exec(answer)?.[0]);
  return { proviso, lead, rest: answer.slice((lead ?? proviso)?.length).trim() };
}

/** The answer itself, with the rule that decides it. */
export function Verdict({ answered: { result, link }, onEdit }: AnswerProps): JSX.Element {
  const { question, status, verdict, because, unread, canSkip } = result;
  const [isSharing, setSharing] = useState(false);
  const { proviso, lead, rest } = partsOf(result);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // A long question may fill a phone's screen by itself.
    const top = section.current?.getBoundingClientRect().top ?? 0;
    if (scrollY === 0 && top > innerHeight * 0.6) scrollTo(0, top - innerHeight / 4);
  }, [question]);
  const isPlayed = isPlayedOut(result);
  return (
    <section
      ref={section}
      class={`panel answer ${verdict ?? status}${isPlayed ? "" : " unplayed"}`}
      aria-label="Answer"
    >
      {proviso && <p class="muted">{proviso}</p>}
      {lead && <h2>{lead}</h2>}
      <p class={lead || rest.length > LONGEST_LARGE ? undefined : "alone"}>
        <Symbols text={rest} /> <Citations rules={because[0]?.rules ?? []} />
      </p>
      <div class="row">
        {status === "unread" && (
          <button type="button" class="primary" onClick={() => onEdit(unread[0] ?? { at: 0, end: 0 })}>
            <Icon name="pen" />
            Reword it
          </button>
        )}
        {status === "unsupported" && canSkip && (
          <a class="button primary" href={href("ask", "", { q: question, skip: "1" })}>
            Answer without that text
          </a>
        )}
        {link && (
          <a class={`button${isPlayed ? " primary" : ""}`} href={href("board", "", { s: link })}>
            <Icon name={isPlayed ? "play" : "board"} />
            {isPlayed ? "Show me" : "Set it up by hand"}
          </a>
        )}
        {result.cards.length === 0 && !isPlayed && (
          <a class="button" href={searchHref(question.replace(/[^\p{L}\d' ]+/gu, " ").trim())}>
            <Icon name="search" />
            Search instead
          </a>
        )}
        {status !== "unread" && (
          <button type="button" onClick={() => setSharing(true)}>
            <Icon name="link" />
            Share
          </button>
        )}
      </div>
      {isSharing && <ShareDialog title="Share this answer" holds="the question" onClose={() => setSharing(false)} />}
    </section>
  );
}
