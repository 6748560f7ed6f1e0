import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { recall, remember } from "./stored.ts";

const systemTheme = (): string => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** The theme is the system's until another is chosen, and again once the system's is chosen. */
export function ThemeButton(): JSX.Element {
  const [chosen, setChosen] = useState(() => recall("theme") ?? "");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const other = (chosen || systemTheme()) === "dark" ? "light" : "dark";
  const change = (): void => {
    const next = other === systemTheme() ? "" : other;
    remember("theme", next);
    setChosen(next);
  };
  return (
    <button type="button" class="quiet icon-only" aria-label={`Use the ${other} theme`} onClick={change}>
      <Icon name={other === "dark" ? "moon" : "sun"} />
    </button>
  );
}
