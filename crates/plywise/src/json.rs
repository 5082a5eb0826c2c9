//! One definition of a result's JSON, from which its `Serialize` and its TypeScript are derived.

/// Lists each field once: its name, its type and its value. Doc comments reach the npm package, and
/// `#[serde(...)]` attributes work as usual. Without the `serde` feature it expands to nothing.
///
/// ```text
/// json! {
///     impl Reading as "Reading", |reading| {           // `as` names it in TypeScript
///         stone: String = reading.size.label(reading.stone),
///         attack: Option<&'a Reading> = reading.attack(),   // 'a borrows from the result
///     }
/// }
/// json! {
///     struct Cell(column: usize) {                     // a part with no type of its own: `Cell::new`
///         column: usize = column + 1,
///     }
/// }
/// ```
///
/// The first form makes a module named as its argument. A type whose own fields are its JSON needs
/// neither: it derives `Serialize` and `ts_rs::TS`, as [`Color`](crate::go::Color) does.
macro_rules! json {
    ($(#[$doc:meta])* impl $type:ident $(as $name:literal)?, |$it:ident| { $($fields:tt)* }) => {
        #[cfg(feature = "serde")]
        mod $it {
            use super::*;

            json! {
                @struct [$(, export, rename = $name)?] $(#[$doc])* Json<'a>($it: &'a $type) {
                    #[serde(skip)]
                    _borrow: std::marker::PhantomData<&'a ()> = std::marker::PhantomData,
                    $($fields)*
                }
            }

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    serde::Serialize::serialize(&Json::new(self), to)
                }
            }

            #[cfg(feature = "_typescript")]
            impl ts_rs::TS for $type {
                type WithoutGenerics = Self;
                type OptionInnerType = Self;

                fn name(config: &ts_rs::Config) -> String {
                    // The name if it has one, or else the fields.
                    [$($name.to_owned(),)? <Self as ts_rs::TS>::inline(config)][0].clone()
                }

                fn inline(config: &ts_rs::Config) -> String {
                    <Json as ts_rs::TS>::inline(config)
                }

                fn inline_flattened(config: &ts_rs::Config) -> String {
                    <Self as ts_rs::TS>::name(config)
                }
            }
        }
    };
    ($(#[$doc:meta])* $vis:vis struct $name:ident $($rest:tt)*) => {
        json! { @struct [, export] $(#[$doc])* $vis $name $($rest)* }
    };
    (@struct [$($ts:tt)*] $(#[$doc:meta])* $vis:vis $name:ident $(<$life:lifetime>)? ($($args:tt)*) {
        $($(#[$attribute:meta])* $field:ident: $type:ty $(as $exactly:literal)? = $value:expr),* $(,)?
    }) => {
        $(#[$doc])*
        #[cfg(feature = "serde")]
        #[derive(serde::Serialize)]
        // A file for each, so that two types of one name both reach the compiler, which objects.
        #[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(
            export_to = concat!(module_path!(), "-", stringify!($name), ".ts").replace("::", "-")
            $($ts)*
        ))]
        $vis struct $name $(<$life>)? {$(
            $(#[$attribute])*
            $(#[cfg_attr(feature = "_typescript", ts(type = $exactly))])?
            $field: $type,
        )*}

        #[cfg(feature = "serde")]
        impl $(<$life>)? $name $(<$life>)? {
            $vis fn new($($args)*) -> Self {
                Self { $($field: $value),* }
            }
        }
    };
}
