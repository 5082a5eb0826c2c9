import init from "plywise";
import { render } from "preact";
import { App } from "./App";
import { messageOf } from "./errors";

const root = document.getElementById("app") as HTMLElement;
try {
  await init();
  root.replaceChildren();
  render(<App />, root);
} catch (error) {
  root.replaceChildren();
  render(<p class="splash">The engine could not be loaded: {messageOf(error)}</p>, root);
}
