/** Fetched together, when the first is opened. A split for each would cut the home page's code into many requests. */
export { GalleryPage } from "./board/gallery-page.tsx";
export { BoardPage } from "./board/page.tsx";
export { CustomPage } from "./custom/page.tsx";
export { DecksPage } from "./decks/page.tsx";
