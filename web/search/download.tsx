import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type DownloadState, isUnderWay } from "../../src/site/download-state.ts";
import type { Site } from "../../src/site/pieces.ts";
import { Icon } from "../parts/icon.tsx";
import { Failed, Problem } from "../parts/notice.tsx";
import { messageOf } from "../shell/failure.ts";
import { fetchJson, site } from "../shell/fetching.ts";
import { useAsync } from "../shell/use-async.ts";

const POLL_MS = 300;

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function lacks({ starter, cards, rules, rulings }: Site): string | undefined {
  const missing = [starter && "the other cards", !rulings && "the rulings", !rules && "the text of the rules"];
  const list = new Intl.ListFormat("en-GB").format(missing.filter((each) => each !== false));
  return list && `${starter ? `This is a starter set of ${cards} cards. ` : ""}Not here yet: ${list}.`;
}

/** Says what the data lacks, and lets the server fetch it. Damaged data is mended in the same way. */
export function DownloadOffer(): JSX.Element | null {
  const { value, error, retry } = useAsync(site, []);
  const lack = value && lacks(value);
  if (!lack && !error) return null;
  return (
    <section class="panel offer" aria-label="Card data">
      {error ? <Failed onRetry={retry}>{error}</Failed> : <p>{lack}</p>}
      {value?.served !== false && <Download isKept={value?.kept === true} />}
    </section>
  );
}

function Download({ isKept }: { readonly isKept: boolean }): JSX.Element {
  // An offline copy may have no server to ask whether a download is under way.
  const [download, setDownload] = useState<DownloadState | undefined>(isKept ? { state: "idle" } : undefined);
  const ask = async (method: "GET" | "POST"): Promise<void> => {
    const next = await fetchJson<DownloadState>("api/download", { method }).catch(
      (error: unknown): DownloadState => ({ state: "failed", problem: messageOf(error) }),
    );
    // The workers and this page all hold the old data, and the address holds all else.
    if (next.state === "done" && download && isUnderWay(download)) location.reload();
    else setDownload(next);
  };
  useEffect(() => {
    if (download && !isUnderWay(download)) return;
    const timer = setTimeout(() => ask("GET"), download ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [download]);

  if (download && isUnderWay(download)) return <Progress download={download} />;
  return (
    <>
      {download?.state === "failed" && <Problem>{download.problem}</Problem>}
      <div class="row">
        <button type="button" class="primary" onClick={() => ask("POST")}>
          <Icon name="download" />
          Download all cards and rules
        </button>
        <span class="muted">About 30 MB, from Scryfall and Wizards.</span>
      </div>
    </>
  );
}

function Progress({ download }: { readonly download: DownloadState }): JSX.Element {
  if (download.state === "downloading") {
    const { kind, received, total } = download;
    return (
      <label class="field">
        <span>
          Downloading the {kind}: {megabytes(received)} {total !== null && `of ${megabytes(total)} `}MB
        </span>
        <progress key={total} {...(total ? { value: received, max: total } : {})} />
      </label>
    );
  }
  const words = download.state === "storing" ? "Storing the cards…" : "Starting the download…";
  return (
    <label class="field">
      <span>{download.state === "retrying" ? `${download.problem}. Trying again…` : words}</span>
      <progress key="unknown" />
    </label>
  );
}
