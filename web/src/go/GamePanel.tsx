import { ruleSets } from "plywise";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, Section, Select } from "../ui/controls";
import { download, SGF } from "../ui/download";
import { capitalize } from "../ui/text";
import type { PageProps } from "./Page";
import { EMPTY, toSgf, withRules } from "./session";

const SIZES = ["5", "7", "9", "11", "13", "15", "17", "19"];
const RULE_NAMES: Record<string, string> = {
  "chinese-ogs": "Chinese (OGS)",
  aga: "AGA",
  "new-zealand": "New Zealand",
  "tromp-taylor": "Tromp–Taylor",
};

/** The size, the rules and the files. */
export function GamePanel(props: PageProps & { saveSvg: () => void }): JSX.Element {
  const { session, change, replace, attempt } = props;
  const { size, rules } = session;
  const chooser = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) props.openFile(input.files[0]);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  const sizeName = (size: string): string =>
    (size.includes("x") ? size : `${size}x${size}`).replace("x", " × ");
  return (
    <Section title="Game">
      <div class="fields">
        <Select
          label="Size"
          value={size}
          options={[...new Set([...SIZES, size])].map((size) => [size, sizeName(size)])}
          onChange={(size) => replace({ ...EMPTY, size, rules })}
        />
        <Select
          label="Rules"
          value={rules}
          options={ruleSets().map((name) => [name, RULE_NAMES[name] ?? capitalize(name)])}
          onChange={(rules) =>
            attempt("These rules forbid a move of this game", () =>
              change(withRules(session, rules)),
            )
          }
        />
      </div>
      <div class="row">
        <Button onClick={() => replace({ ...EMPTY, size, rules })}>New</Button>
        <Button icon="open" onClick={() => chooser.current?.click()}>
          Open SGF
        </Button>
        <Button
          icon="save"
          label="Save SGF"
          onClick={() => download("go.sgf", SGF, toSgf(session))}
        >
          SGF
        </Button>
        <Button icon="save" label="Save SVG" onClick={props.saveSvg}>
          SVG
        </Button>
        <input
          ref={chooser}
          type="file"
          accept=".sgf,.sgfs,.gib,.ngf,.ugf,.ugi"
          hidden
          onChange={choose}
        />
      </div>
    </Section>
  );
}
