import type { JSX } from "preact";
import { goTo } from "../tree";
import { Section, Select } from "../ui/controls";
import { capitalize, count, legible } from "../ui/text";
import type { PageProps } from "../work";
import { StoneIcon } from "./Board";
import { fromBytes, MAX_GAMES, ofGame, reread, type Source } from "./file";
import { COLORS } from "./position";
import { type Session, withTree } from "./session";
import { sceneOf, studyOf } from "./study";

/** The most faults or warnings that are listed. */
const MAX_LISTED = 200;
const ENCODINGS = ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "windows-1252"];

/** A record's players and terms, the comment here, and its faults. */
export function RecordPanel(props: PageProps<Session>): JSX.Element | null {
  const { session, change } = props;
  const { tree, source } = session;
  const { record, report, faults, steps } = studyOf(tree);
  if (steps && !source && !session.isRecord && faults.length === 0) return null;
  const { comment } = record.node(tree.at);
  const terms = [
    `Komi ${sceneOf(tree).state.komi}${report.komi === null ? " (assumed)" : ""}`,
    report.handicap > 1 && `Handicap ${report.handicap}`,
    report.result && `Result ${report.result}`,
    report.event,
    report.date,
  ];
  return (
    <Section title="Record">
      {comment && <p class="comment">{comment}</p>}
      <div class="players">
        {COLORS.map((color) => (
          <p key={color}>
            <StoneIcon color={color} /> <span class="unseen">{capitalize(color)}:</span>
            <bdi>{legible(report[color] ?? "No name")}</bdi>{" "}
            <span class="note">{report[`${color}_rank`]}</span>
          </p>
        ))}
      </div>
      {legible(`${report.black}${report.white}`).includes("□") && (
        <p class="note">
          □ stands for letters that are broken in the file, or in another encoding.
        </p>
      )}
      <p class="note terms">{terms.filter(Boolean).join(" · ")}</p>
      <p class="note">
        {count(report.moves, "move")}, and{" "}
        {faults.length > 0 ? count(faults.length, "fault") : "no faults"}.
        {report.rules_assumed && " The record names no rules."}
      </p>
      {faults.length > 0 && (
        <ol class="entries" aria-label="Faults">
          {faults.slice(0, MAX_LISTED).map((fault) => (
            <li key={fault.node}>
              <button
                type="button"
                aria-current={fault.node === tree.at}
                onClick={() => change(withTree(session, goTo(tree, fault.node)))}
              >
                <b class="mistake">{capitalize(fault.message)}</b>
              </button>
            </li>
          ))}
        </ol>
      )}
      {source && <FileFacts {...props} source={source} />}
    </Section>
  );
}

/** The file's other games, and how it was read. */
function FileFacts(props: PageProps<Session> & { source: Source }): JSX.Element {
  const { session, source, change, replace, attempt, say } = props;
  const { file, index, report } = source;
  const { length } = file.records;
  const readAs = (encoding: string): void => {
    attempt("The file cannot be read in that encoding", () => {
      const same = reread(session, source, encoding || undefined);
      if (same) return change(same);
      replace(fromBytes(file.bytes, encoding || undefined));
      const text =
        "In this encoding the file has other moves. What you added is under Recent work.";
      say({ text, isProblem: false });
    });
  };
  return (
    <>
      {report.error && <p class="mistake">The game is damaged: {report.error}.</p>}
      {length > 1 && (
        <Select
          isDrastic
          label={`${length === MAX_GAMES ? "The first " : ""}${length} games in this file`}
          value={`${index}`}
          options={file.records.map((_, index) => [`${index}`, `Game ${index + 1}`])}
          onChange={(index) =>
            attempt("This game cannot be opened", () => replace(ofGame(file, Number(index))))
          }
        />
      )}
      <details class="note">
        <summary>
          Encoding{report.warnings.length > 0 && ` and ${count(report.warnings.length, "warning")}`}
        </summary>
        {report.warnings.slice(0, MAX_LISTED).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
        <Select
          isDrastic
          label="If names look wrong, read the file as"
          value={file.encoding ?? ""}
          options={[["", "It says, or a guess"], ...ENCODINGS.map((name) => [name, name] as const)]}
          onChange={readAs}
        />
      </details>
    </>
  );
}
