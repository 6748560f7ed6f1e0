import "./offline.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Site } from "../../src/site/pieces.ts";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/notice.tsx";
import { megabytes } from "../search/download.tsx";
import { site } from "../shell/fetching.ts";
import { installPrompt } from "../shell/install.ts";
import { useAsync } from "../shell/use-async.ts";
import { canKeep, newerSite, remove, standing } from "./keep.ts";
import { type Keeping, startKeeping, useKeeping } from "./use-keeping.ts";

/** A server gives only an estimate. */
function sizeOf({ offlineBytes = 0, served }: Site): string {
  return `${served ? "about " : ""}${Math.ceil(offlineBytes / 1e6)} MB`;
}

/** Offers to keep the app and all its data on this device, and later to update that copy. */
export function OfflineOffer(): JSX.Element | null {
  const { value } = useAsync(site, []);
  if (!value?.release) return null;
  if (canKeep) return <Copy site={value} />;
  const why = isSecureContext
    ? "This browser does not let a site do that here. A private window may be the cause."
    : "A browser allows that only for an https: address, or on the computer that runs judgecall.";
  return <Panel title="It can't be kept for use offline">{why}</Panel>;
}

interface PanelProps {
  readonly title: string;
  readonly isReady?: boolean;
  readonly children: ComponentChildren;
  readonly actions?: ComponentChildren;
}

function Panel({ title, isReady, children, actions }: PanelProps): JSX.Element {
  return (
    <section class={`panel offline${isReady ? " ready" : ""}`} aria-label="Use offline">
      <Icon name={isReady ? "check" : "offline"} />
      <div>
        <h2 aria-live="polite">{title}</h2>
        <div class="muted">{children}</div>
      </div>
      {actions && <div class="row">{actions}</div>}
    </section>
  );
}

function Copy({ site }: { readonly site: Site }): JSX.Element | null {
  const keeping = useKeeping();
  const copy = useAsync(standing, [keeping.state]);
  const newer = useAsync(async () => (copy.value === "kept" ? newerSite() : undefined), [copy.value, keeping.state]);
  useEffect(() => {
    // This page and its workers are of the earlier release. What is typed is not interrupted: the next page reloads.
    if (keeping.state === "done" && !history.state?.typed) location.reload();
  }, [keeping.state]);
  if (keeping.state === "downloading") return <Downloading {...keeping} />;
  if (!copy.value) return null;
  const start = (label: string): JSX.Element => (
    <button type="button" class="primary" onClick={startKeeping}>
      <Icon name="download" />
      {label}
    </button>
  );
  const cards = `all ${site.cards.toLocaleString("en")} cards`;
  if (keeping.state === "failed" || copy.value === "begun") {
    return (
      <Panel title="The download is not finished" actions={start("Continue")}>
        {keeping.state === "failed" ? <Problem>{keeping.problem}</Problem> : "It goes on from where it stopped."}
        {copy.value === "kept" && "Until then, the copy that you have still works."}
      </Panel>
    );
  }
  if (copy.value === "none") {
    return (
      <Panel title="No signal at the table?" actions={start(`Keep offline (${sizeOf(site)})`)}>
        Keep the app and {cards} on this device.
      </Panel>
    );
  }
  if (newer.value && !newer.pending) {
    return (
      <Panel title="There is an update" actions={start("Update")}>
        It fetches only what has changed, of {sizeOf(newer.value)} in all. Your decks, game and board stay.
      </Panel>
    );
  }
  return (
    <Panel title="Ready for use offline" isReady actions={<KeptActions />}>
      The app and {cards} are on this device. For an icon, add this page to your home screen.
    </Panel>
  );
}

function KeptActions(): JSX.Element {
  const [offer, setOffer] = useState<Awaited<typeof installPrompt>>();
  useEffect(() => void installPrompt.then(setOffer), []);
  return (
    <>
      {offer && (
        <button type="button" class="primary" onClick={() => offer.prompt().finally(() => setOffer(undefined))}>
          Install
        </button>
      )}
      <button
        type="button"
        onClick={() =>
          confirm("Remove the offline copy? Your decks, game and board stay.") && remove().then(() => location.reload())
        }
      >
        Remove
      </button>
    </>
  );
}

function Downloading({ progress, stop }: Extract<Keeping, { state: "downloading" }>): JSX.Element {
  const actions = (
    <button type="button" onClick={stop}>
      Pause
    </button>
  );
  return (
    <Panel title="Keeping it on this device" actions={actions}>
      <label>
        {progress
          ? `${megabytes(progress.received)} of ${megabytes(progress.total)} MB`
          : "Getting ready. The first time can take a minute."}
        <progress key={progress?.total} {...(progress && { value: progress.received, max: progress.total })} />
      </label>
    </Panel>
  );
}
