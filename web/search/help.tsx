import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Loading, Problem } from "../parts/notice.tsx";
import { unreachable } from "../shell/failure.ts";
import { href, searchHref } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";

const FORMS = [
  { example: '!"Sol Ring"', finds: "exactly this name" },
  { example: "t:elf mv=1", finds: "both terms" },
  { example: "t:elf (c:b or c:r)", finds: "either of two terms" },
  { example: "t:elf -c:g", finds: "not this term" },
  { example: "t:dragon order:edhrec", finds: "the most played first" },
];

export function Help(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="help" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Search syntax</summary>
      {isOpen && <Syntax onChoose={() => setOpen(false)} />}
    </details>
  );
}

function Syntax({ onChoose }: { readonly onChoose: () => void }): JSX.Element {
  // The table is the search's own, so that it can't fall behind. It comes with the operators, so it is fetched late.
  const { value, error } = useAsync(
    () => import("../../src/search/query/keywords.ts").catch(() => Promise.reject(unreachable())),
    [],
  );
  if (error) return <Problem>{error}</Problem>;
  if (!value) return <Loading />;
  return (
    <div class="panel">
      <p>
        Plain words search card names and <a href={href("rule")}>the rules</a>. A number such as 603.4 opens that rule.
        The rest is Scryfall's syntax, with operators for what a card does.
      </p>
      <dl>
        {[...FORMS, ...value.KEYWORDS].map(({ example, finds }) => (
          <div key={example}>
            <dt>
              <a href={searchHref(example)} onClick={onChoose}>
                <code>{example}</code>
              </a>
            </dt>
            <dd>{finds}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
