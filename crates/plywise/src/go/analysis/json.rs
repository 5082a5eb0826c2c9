//! The serialised forms. Points are written by [`Size::label`](crate::go::Size::label).

use serde::{Serialize, Serializer};

use super::{Analysis, ChainStatus, Preview, Story};
use crate::go::reading::Reading;
use crate::go::{Color, Game, Illegal, Outcome};

#[derive(Serialize)]
struct Setting {
    width: usize,
    height: usize,
    rules: &'static str,
    r#move: usize,
    player: Color,
}

impl Setting {
    fn new(game: &Game, player: Color) -> Self {
        let (size, rules) = (game.size(), game.rules().name());
        Self {
            width: size.width(),
            height: size.height(),
            rules,
            r#move: game.move_number(),
            player,
        }
    }
}

impl Serialize for Preview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            point: String,
            legal: bool,
            sign: Option<char>,
            summary: String,
            #[serde(flatten)]
            outcome: Option<&'a Outcome>,
            #[serde(flatten)]
            illegal: Option<Illegal>,
        }
        let shape = Shape {
            point: self.size.label(self.point),
            legal: self.result.is_ok(),
            sign: self.sign(),
            summary: self.summary(),
            outcome: self.outcome().ok(),
            illegal: self.outcome().err(),
        };
        shape.serialize(serializer)
    }
}

impl Serialize for ChainStatus {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            color: Color,
            stones: Vec<String>,
            chain_size: usize,
            liberties: usize,
            last_liberty: Option<String>,
            pass_alive: bool,
            can_be_captured: bool,
            summary: String,
            attack: Option<&'a Reading>,
            defense: Option<&'a Reading>,
        }
        let shape = Shape {
            color: self.color,
            stones: self.stones.iter().map(|&stone| self.size.label(stone)).collect(),
            chain_size: self.stone_count,
            liberties: self.liberty_count,
            last_liberty: self.last_liberty.map(|point| self.size.label(point)),
            pass_alive: self.is_pass_alive(),
            can_be_captured: self.can_be_captured(),
            summary: self.summary(),
            attack: self.attack(),
            defense: self.defense(),
        };
        shape.serialize(serializer)
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            #[serde(flatten)]
            setting: Setting,
            area: [String; 2],
            points: &'a [Preview],
            chains: &'a [ChainStatus],
        }
        let size = self.game.size();
        let shape = Shape {
            setting: Setting::new(&self.game, self.player),
            area: self.view.corners().map(|corner| size.label(corner)),
            points: self.previews(),
            chains: self.chains(),
        };
        shape.serialize(serializer)
    }
}

impl Serialize for Story {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Move {
            color: Color,
            point: String,
        }
        #[derive(Serialize)]
        struct Shape<'a> {
            #[serde(flatten)]
            setting: Setting,
            #[serde(flatten)]
            preview: &'a Preview,
            text: String,
            line: Vec<Move>,
            readings: Vec<&'a Reading>,
        }
        let size = self.game.size();
        let line = self.line().iter().map(|&(color, point)| Move {
            color,
            point: point.map_or("pass".into(), |point| size.label(point)),
        });
        let shape = Shape {
            setting: Setting::new(&self.game, self.player),
            preview: &self.preview,
            text: self.text(),
            line: line.collect(),
            readings: self.readings().collect(),
        };
        shape.serialize(serializer)
    }
}
