import "./ask.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Marked } from "../../src/ask/result.ts";
import { Failed } from "../parts/notice.tsx";
import { DownloadOffer } from "../search/download.tsx";
import { type PageProps, useTitle } from "../shell/router.ts";
import { useAnswer } from "./asking.ts";
import { Box } from "./box.tsx";
import { Grounds } from "./grounds.tsx";
import { Verdict } from "./verdict.tsx";

export function AskPage({ route: { params } }: PageProps): JSX.Element {
  const question = params.get("q")?.trim() ?? "";
  const { value, error, retry } = useAnswer({ question, skipUnsupported: params.has("skip") });
  const box = useRef<HTMLTextAreaElement>(null);
  useTitle(question);
  const edit = (words: Pick<Marked, "at" | "end">): void => {
    box.current?.focus();
    box.current?.setSelectionRange(words.at, words.end);
  };
  return (
    <div class="page ask-page">
      <h1 class="unseen">The answer to your question</h1>
      <Box shown={question} marks={value?.result.unread} onAgain={retry} boxRef={box} />
      <div class="stack" aria-live="polite">
        {value && <Verdict answered={value} onEdit={edit} />}
        {!value && !error && (
          <p class="panel answer waiting" role="status">
            Playing it out…
          </p>
        )}
      </div>
      {error && <Failed onRetry={retry}>{error}</Failed>}
      {value && <Grounds answered={value} onEdit={edit} />}
      {value?.result.status === "unread" && <DownloadOffer />}
    </div>
  );
}
