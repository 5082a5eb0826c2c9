//! `--rules`, with the names listed in `--help` and in completions.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use plywise::go::Rules;

/// Parses a named rule set: `#[arg(long, value_parser = rules_arg::parser())]`.
pub(crate) fn parser() -> impl TypedValueParser<Value = Rules> {
    parser_with(&[])
}

/// Parses a type that knows the names in `extra` as well as the named rule sets.
pub(crate) fn parser_with<T>(extra: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Clone + Send + Sync + 'static,
{
    let names = extra.iter().copied().chain(Rules::PRESETS.iter().map(Rules::name));
    RulesParser { names: PossibleValuesParser::new(names), value: PhantomData }
}

/// Takes every spelling that the library does, and leaves listing and suggesting to clap.
#[derive(Clone)]
struct RulesParser<T> {
    names: PossibleValuesParser,
    value: PhantomData<T>,
}

impl<T: FromStr + Clone + Send + Sync + 'static> TypedValueParser for RulesParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        value.to_string_lossy().parse().map_err(|_| {
            let refusal = self.names.parse_ref(command, arg, value).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.names.possible_values()
    }
}
