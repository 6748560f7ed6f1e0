import "./style/theme.css";
import "./style/controls.css";
import "./shell/install.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.body);
