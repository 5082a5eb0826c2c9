//! A good grid's line of JSON, written directly: through serde, it takes as long as all else.

use plywise::connect4::Wins;

/// What the answers for one file start with.
pub(super) fn head(file: &str) -> Vec<u8> {
    format!(r#"{{"file":{},"line":"#, serde_json::Value::from(file)).into_bytes()
}

pub(super) fn push(out: &mut Vec<u8>, head: &[u8], line: usize, wins: &Wins) {
    out.extend_from_slice(head);
    _ = serde_json::to_writer(&mut *out, &line);
    let fields = out.len();
    out.extend_from_slice(br#","count":"#);
    small(out, wins.columns().len());
    out.extend_from_slice(br#","columns":["#);
    columns(out, wins.columns());
    out.extend_from_slice(br#"],"lines":["#);
    list(out, wins.lines(), |out, line| {
        open_cell(out, line.column(), line.row());
        out.extend_from_slice(br#","cells":["#);
        list(out, line.cells(), |out, &(column, row)| {
            open_cell(out, column, row);
            out.push(b'}');
        });
        out.extend_from_slice(b"]}");
    });
    out.extend_from_slice(br#"],"block":["#);
    columns(out, wins.block());
    out.extend_from_slice(br#"],"full":["#);
    columns(out, wins.full());
    out.extend_from_slice(b"]}");
    debug_assert!(serde_json::to_vec(wins).is_ok_and(|json| json[1..] == out[fields + 1..]));
    out.push(b'\n');
}

fn open_cell(out: &mut Vec<u8>, column: usize, row: usize) {
    out.extend_from_slice(br#"{"column":"#);
    small(out, column + 1);
    out.extend_from_slice(br#","row":"#);
    small(out, row + 1);
}

fn columns(out: &mut Vec<u8>, columns: &[usize]) {
    list(out, columns, |out, column| small(out, column + 1));
}

fn list<T>(out: &mut Vec<u8>, items: &[T], push_item: impl Fn(&mut Vec<u8>, &T)) {
    for (place, item) in items.iter().enumerate() {
        if place > 0 {
            out.push(b',');
        }
        push_item(out, item);
    }
}

/// No side is longer than 32.
fn small(out: &mut Vec<u8>, number: usize) {
    if number > 9 {
        out.push(b'0' + (number / 10) as u8);
    }
    out.push(b'0' + (number % 10) as u8);
}
