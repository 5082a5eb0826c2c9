import { render } from "preact";
import { App } from "./App";
import { loadEngine } from "./engine";
import { messageOf } from "./errors";
import { warmUp } from "./search/client";
import { restoreTheme } from "./ui/preferences";

const root = document.getElementById("app") as HTMLElement;
restoreTheme();
try {
  if (!location.hash.includes("game=go")) warmUp();
  await loadEngine();
  root.replaceChildren();
  render(<App />, root);
} catch (error) {
  root.replaceChildren();
  render(<p class="splash">The engine could not be loaded: {messageOf(error)}</p>, root);
}
