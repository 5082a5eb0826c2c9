//! Searches.

use plywise::connect4::{
    Analysis, Book, Illegal, Opponent, Outlook, Puzzle, Reason, Review, Solver, Unsolved, json,
};
use plywise::{Budget, Cancel};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::{Connect4Game, column_index, line_length};
use crate::convert::{Result, budget, parse_optional, to_js, whole};

/// Solves Connect Four exactly. Keep one: its table carries work from call to call.
///
/// A search given a number of `nodes` returns `undefined` when they run out. Calling it again goes
/// on from what the table holds, so a worker can search in slices and stop between them.
///
/// `outlook` and the methods that end in `Within` always answer: when their `nodes` or `seconds` run
/// out, what is solved is exact and the rest is marked unknown.
#[wasm_bindgen]
pub struct Connect4Solver(Solver);

#[wasm_bindgen]
impl Connect4Solver {
    /// A solver with no opening book, for `size` (`"7x6"`), with a table of `tableMib` (64) MiB. Its
    /// games are won by `connect` (4) in a row.
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: Option<String>,
        #[wasm_bindgen(js_name = tableMib)] table_mib: Option<f64>,
        connect: Option<f64>,
    ) -> Result<Self> {
        let mib = table_mib.map_or(Ok(Solver::DEFAULT_TABLE_MIB), |mib| whole(mib, "tableMib"))?;
        let size = parse_optional(size)?.unwrap_or_default();
        Ok(Self(Solver::with_connect(size, line_length(connect)?, mib)?.without_book()))
    }

    /// Uses an opening book, such as the package's `plywise/7x6.book`. A bad one throws.
    #[wasm_bindgen(js_name = loadBook)]
    pub fn load_book(&mut self, bytes: Vec<u8>) -> Result<()> {
        Ok(self.0.set_book(Book::from_bytes(bytes)?)?)
    }

    /// What a drop into `column` brings the mover. An illegal drop throws.
    #[wasm_bindgen(js_name = whatIf, unchecked_return_type = "ColumnValue | undefined")]
    pub fn what_if(&self, game: &Connect4Game, column: f64, nodes: Option<f64>) -> Result<JsValue> {
        let (position, column) = (game.game.position(), column_index(column)?);
        position.what_if(column)?;
        let Some(score) = solved(self.0.column_score(position, column, &limit(nodes)))? else {
            return Ok(JsValue::UNDEFINED);
        };
        let score = score.ok_or(Illegal::NoSuchColumn)?;
        Ok(to_js(&json::ColumnValue::new(position, column, score)))
    }

    /// Every column's value and reason, and the best play from here.
    #[wasm_bindgen(unchecked_return_type = "Connect4Analysis | undefined")]
    pub fn analyze(&self, game: &Connect4Game, nodes: Option<f64>) -> Result<JsValue> {
        Ok(self.analysis(game, nodes)?.as_ref().map_or(JsValue::UNDEFINED, to_js))
    }

    /// What can be proved of each column within a limit, and the drop to make.
    #[wasm_bindgen(unchecked_return_type = "Connect4Outlook")]
    pub fn outlook(
        &self,
        game: &Connect4Game,
        nodes: Option<f64>,
        seconds: Option<f64>,
    ) -> Result<JsValue> {
        Ok(to_js(&Outlook::new(&self.0, game.game.position(), &timed(nodes, seconds)?)?))
    }

    /// As much of `analyze` as a limit allows, with its `outlook`.
    #[wasm_bindgen(js_name = analyzeWithin, unchecked_return_type = "Connect4Analysis")]
    pub fn analyze_within(
        &self,
        game: &Connect4Game,
        nodes: Option<f64>,
        seconds: Option<f64>,
    ) -> Result<JsValue> {
        Ok(to_js(&Analysis::within(&self.0, game.game.position(), &timed(nodes, seconds)?)?))
    }

    /// `analyzeWithin` as an SVG document.
    #[wasm_bindgen(js_name = analysisSvgWithin)]
    pub fn analysis_svg_within(
        &self,
        game: &Connect4Game,
        nodes: Option<f64>,
        seconds: Option<f64>,
    ) -> Result<String> {
        Ok(Analysis::within(&self.0, game.game.position(), &timed(nodes, seconds)?)?
            .to_svg(game.pieces[0]))
    }

    /// The analysis as an SVG document.
    #[wasm_bindgen(js_name = analysisSvg)]
    pub fn analysis_svg(&self, game: &Connect4Game, nodes: Option<f64>) -> Result<Option<String>> {
        Ok(self.analysis(game, nodes)?.map(|analysis| analysis.to_svg(game.pieces[0])))
    }

    /// What a drop into `column` brings the mover, and why. An illegal drop throws.
    #[wasm_bindgen(unchecked_return_type = "Connect4Story | undefined")]
    pub fn story(&self, game: &Connect4Game, column: f64, nodes: Option<f64>) -> Result<JsValue> {
        let reason = self.reason(game, column, nodes)?;
        Ok(reason.map_or(JsValue::UNDEFINED, |reason| to_js(&json::Connect4Story::new(&reason))))
    }

    /// The story as an SVG document, with its drops numbered.
    #[wasm_bindgen(js_name = storySvg)]
    pub fn story_svg(
        &self,
        game: &Connect4Game,
        column: f64,
        nodes: Option<f64>,
    ) -> Result<Option<String>> {
        Ok(self.reason(game, column, nodes)?.map(|reason| reason.to_svg(game.pieces[0])))
    }

    /// Every move of `game`, graded, with the reasons for each mistake.
    #[wasm_bindgen(unchecked_return_type = "Review | undefined")]
    pub fn review(&self, game: &Connect4Game, nodes: Option<f64>) -> Result<JsValue> {
        let review = solved(Review::with_reasons(&self.0, &game.game, &limit(nodes)))?;
        Ok(review.map_or(JsValue::UNDEFINED, |review| to_js(&json::Review::new(&review))))
    }

    /// As much of `review` as a limit allows, working back from the end. The rest is `ungraded`.
    #[wasm_bindgen(js_name = reviewWithin, unchecked_return_type = "Review")]
    pub fn review_within(
        &self,
        game: &Connect4Game,
        nodes: Option<f64>,
        seconds: Option<f64>,
    ) -> Result<JsValue> {
        Ok(to_js(&json::Review::new(&Review::within(
            &self.0,
            &game.game,
            &timed(nodes, seconds)?,
        )?)))
    }

    /// The review as an SVG document.
    #[wasm_bindgen(js_name = reviewSvg)]
    pub fn review_svg(&self, game: &Connect4Game, nodes: Option<f64>) -> Result<Option<String>> {
        let review = solved(Review::with_reasons(&self.0, &game.game, &limit(nodes)))?;
        Ok(review.map(|review| review.to_svg(game.pieces[0])))
    }

    /// The column that a player of this strength picks. One `seed` always gives one answer.
    pub fn choose(
        &self,
        game: &Connect4Game,
        #[wasm_bindgen(unchecked_param_type = "Strength")] strength: &str,
        seed: Option<u32>,
        nodes: Option<f64>,
    ) -> Result<Option<usize>> {
        let opponent = Opponent::new(strength.parse()?, seed.unwrap_or(0).into());
        let column = solved(opponent.choose(&self.0, game.game.position(), &limit(nodes)))?;
        Ok(column.map(|column| column + 1))
    }

    /// `choose`, but when the limit is reached the move is an estimate, and says so.
    #[wasm_bindgen(js_name = chooseWithin, unchecked_return_type = "Connect4Choice")]
    pub fn choose_within(
        &self,
        game: &Connect4Game,
        #[wasm_bindgen(unchecked_param_type = "Strength")] strength: &str,
        seed: Option<u32>,
        nodes: Option<f64>,
        seconds: Option<f64>,
    ) -> Result<JsValue> {
        let opponent = Opponent::new(strength.parse()?, seed.unwrap_or(0).into());
        Ok(to_js(&opponent.choose_within(
            &self.0,
            game.game.position(),
            &timed(nodes, seconds)?,
        )?))
    }

    /// A position in which one column wins, in `winsIn` drops (1 to 12). One `seed` always gives
    /// one puzzle. It throws if the board has none.
    #[wasm_bindgen(unchecked_return_type = "Connect4Puzzle")]
    pub fn puzzle(
        &self,
        #[wasm_bindgen(js_name = winsIn)] wins_in: f64,
        seed: Option<f64>,
    ) -> Result<JsValue> {
        Ok(to_js(&self.find_puzzle(wins_in, seed)?))
    }

    /// The same puzzle as an SVG document, without the answer.
    #[wasm_bindgen(js_name = puzzleSvg)]
    pub fn puzzle_svg(
        &self,
        #[wasm_bindgen(js_name = winsIn)] wins_in: f64,
        seed: Option<f64>,
    ) -> Result<String> {
        Ok(self.find_puzzle(wins_in, seed)?.to_svg())
    }

    fn find_puzzle(&self, wins_in: f64, seed: Option<f64>) -> Result<Puzzle> {
        let (drops, seed) = (whole(wins_in, "winsIn")?, whole(seed.unwrap_or(0.0), "seed")?);
        Ok(Puzzle::new(&self.0, drops.try_into()?, seed.try_into()?, &Budget::UNLIMITED)?)
    }

    fn reason(
        &self,
        game: &Connect4Game,
        column: f64,
        nodes: Option<f64>,
    ) -> Result<Option<Reason>> {
        let (position, column) = (game.game.position(), column_index(column)?);
        position.what_if(column)?;
        Ok(solved(Reason::new(&self.0, position, column, &limit(nodes)))?.flatten())
    }

    fn analysis(&self, game: &Connect4Game, nodes: Option<f64>) -> Result<Option<Analysis>> {
        solved(Analysis::new(&self.0, game.game.position(), &limit(nodes)))
    }
}

fn limit(nodes: Option<f64>) -> Budget {
    budget(nodes, Budget::UNLIMITED)
}

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    #[wasm_bindgen(js_name = now)]
    fn milliseconds() -> f64;
}

fn timed(nodes: Option<f64>, seconds: Option<f64>) -> Result<Budget> {
    let Some(seconds) = seconds else { return Ok(limit(nodes)) };
    if seconds.is_nan() || seconds < 0.0 {
        return Err(JsError::new(&format!("seconds must be 0 or more, not {seconds}")));
    }
    let deadline = milliseconds() + 1000.0 * seconds;
    Ok(limit(nodes).with_cancel(&Cancel::when(move || milliseconds() >= deadline)))
}

fn solved<T>(answer: std::result::Result<T, Unsolved>) -> Result<Option<T>> {
    match answer {
        Err(Unsolved::OutOfNodes) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
