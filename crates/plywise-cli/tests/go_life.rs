//! `plywise go life`, where a snapshot will not do: choices, saved files, threads and time.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const THREE: &str = "SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]";
/// A second group, White's, which is dead.
const ONE_EYE: &str = "AW[ha][hb][ib]AB[ga:gc][hc][ic]";

/// The exit status and standard output, for a file that holds `text`.
fn life(folder: &Path, text: &str, args: &str) -> (i32, String) {
    fs::write(folder.join("input"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywise"));
    command.current_dir(folder).args(["go", "life", "input"]).args(args.split_whitespace());
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn answer(text: &str, args: &str) -> Value {
    let (status, output) =
        life(tempfile::tempdir().unwrap().path(), text, &format!("--json {args}"));
    assert_eq!(status, 0, "{output}");
    serde_json::from_str(&output).unwrap()
}

/// The defender, the mover and the verdict.
fn gist(text: &str, args: &str) -> String {
    let answer = answer(text, args);
    ["defender", "to_move", "verdict"].map(|field| answer[field].as_str().unwrap()).join(" ")
}

#[test]
fn flags_override_the_record_s_mover_position_and_marks() {
    let text = format!("(;{THREE};{ONE_EYE}MA[ah];W[ai];B[bi])");
    assert_eq!(gist(&text, ""), "black white dead");
    assert_eq!(gist(&text, "--player black"), "black black alive");
    assert_eq!(gist(&text, "--move 1"), "black black alive");
    assert_eq!(gist(&text, "--at H9"), "white white dead");
    assert_eq!(gist(&text, "--at 1,8"), "white white dead");
}

#[test]
fn a_diagram_gives_its_mover_and_marks() {
    let diagram = "$$W\n$$ | O O O O O .\n$$ | # X X X O .\n$$ | . . . X O .\n$$ -------------";
    assert_eq!(gist(diagram, ""), "black white dead");
    assert_eq!(answer(diagram, "")["first_move"], "B1");
}

#[test]
fn a_given_region_is_kept_to() {
    let text = "(;SZ[9]AB[ah:dh][di]AW[ag:fg][fh][fi]PL[W])";
    let answer = answer(text, "--at A2 --region A1:B1 --region C1");
    assert_eq!(
        (&answer["verdict"], answer["region"].as_array().unwrap().len()),
        (&"dead".into(), 8)
    );
    assert!(answer["gaps"].as_array().unwrap().contains(&"E1".into()));
}

#[test]
fn saved_trees_pass_their_check_and_are_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let five = "SZ[9]AB[ah:eh]AW[ag:fg][fh][fi]";
    let batch = format!("(;{five}PL[W])(;{THREE})(;{five})(;{THREE}PL[W])").repeat(3);
    let run = |threads| {
        let args = format!("--what-if --nodes 100000 --tree tree --svg svg --threads {threads}");
        let printed = life(folder.path(), &batch, &args);
        (printed, ["tree", "svg"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap()))
    };
    let (printed, [trees, svg]) = run(1);
    assert_eq!((printed, [trees.clone(), svg.clone()]), run(3));
    assert!(svg.contains("<svg") && svg.contains("Black dies"));
    let (status, report) = life(folder.path(), &trees, "--check");
    assert_eq!((status, report.matches("checked, 0 flaws.").count()), (0, 12), "{report}");
}

#[test]
fn seconds_or_nodes_stop_a_search_that_would_not_end() {
    for budget in ["--seconds 0.05", "--nodes 1000"] {
        let args = format!("--at E15 --region A19:J11 --what-if {budget}");
        assert_eq!(answer("(;AB[ee]AW[aj:jj][ja:ji])", &args)["proved"], false);
    }
}
