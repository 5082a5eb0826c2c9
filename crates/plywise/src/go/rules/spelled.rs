//! Rules spelled out option by option, as KataGo writes them: `koSIMPLEscoreAREAtaxNONEsui1whbN`.

use std::sync::OnceLock;

use super::{HandicapBonus, Ko, Rules, Scoring};

/// Spight's rule forbids some repetitions that simple ko allows, and allows some that superko forbids.
const KOS: [(&str, Ko); 4] = [
    ("SIMPLE", Ko::Simple),
    ("POSITIONAL", Ko::Positional),
    ("SITUATIONAL", Ko::Situational),
    ("SPIGHT", Ko::Simple),
];
const SCORINGS: [(&str, Scoring); 2] = [("AREA", Scoring::Area), ("TERRITORY", Scoring::Territory)];
const SUICIDES: [(&str, bool); 4] = [("0", false), ("1", true), ("FALSE", false), ("TRUE", true)];
const BONUSES: [(&str, HandicapBonus); 2] =
    [("N1", HandicapBonus::PerStoneAfterFirst), ("N", HandicapBonus::PerStone)];

/// A preset if one has these options, and otherwise rules whose name spells them out, so that the
/// name brings them back. KataGo's JSON is read too. Its group tax and button are passed over.
pub(super) fn parse(text: &str) -> Option<Rules> {
    let mut text = text.to_ascii_uppercase();
    text.retain(|c| c.is_ascii_alphanumeric());
    let scoring = option(&text, &["SCORE", "SCORING"], &SCORINGS)?;
    let rules = if scoring == Scoring::Area { Rules::CHINESE } else { Rules::JAPANESE };
    let bonus = option(&text, &["WHB", "BONUS"], &BONUSES);
    let rules = rules
        .with_ko(option(&text, &["KO"], &KOS)?)
        .with_suicide(option(&text, &["SUI", "SUICIDE"], &SUICIDES)?)
        .with_handicap_bonus(bonus.unwrap_or(HandicapBonus::None));
    let preset = Rules::PRESETS.iter().find(|preset| number(preset) == number(&rules));
    Some(preset.copied().unwrap_or_else(|| Rules { name: name(&rules), ..rules }))
}

fn option<T: Copy>(text: &str, keys: &[&str], values: &[(&str, T)]) -> Option<T> {
    let is_stated = |word| keys.iter().any(|key| text.contains(&format!("{key}{word}")));
    values.iter().find(|(word, _)| is_stated(word)).map(|&(_, value)| value)
}

/// Each choice of options has its own, below 36.
fn number(rules: &Rules) -> usize {
    let Rules { ko, scoring, suicide, handicap_bonus, .. } = *rules;
    ((ko as usize * 2 + scoring as usize) * 2 + usize::from(suicide)) * 3 + handicap_bonus as usize
}

fn name(rules: &Rules) -> &'static str {
    static NAMES: [OnceLock<String>; 36] = [const { OnceLock::new() }; 36];
    NAMES[number(rules)].get_or_init(|| {
        let ko = KOS[rules.ko as usize].0;
        let scoring = ["AREAtaxNONE", "TERRITORYtaxSEKI"][rules.scoring as usize];
        let bonus = ["", "whbN", "whbN-1"][rules.handicap_bonus as usize];
        format!("ko{ko}score{scoring}sui{}{bonus}", u8::from(rules.suicide))
    })
}
