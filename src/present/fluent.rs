//! Looks up the messages in `locales/`, which are compiled into the binary.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::lang::Lang;

macro_rules! sources {
    ($($file:literal),*) => {
        [
            &[$(include_str!(concat!("../../locales/en/", $file, ".ftl"))),*],
            &[$(include_str!(concat!("../../locales/es/", $file, ".ftl"))),*],
        ]
    };
}

/// In the order of [`Lang::ALL`].
const SOURCES: [&[&str]; 2] = sources!("commands", "game", "guide", "panel", "picture", "refusals", "table");

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| Lang::ALL.map(bundle));

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle =
        FluentBundle::new_concurrent(lang.id().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    // Isolation marks would end up inside mentions and timestamps, and break them.
    bundle.set_use_isolating(false);
    for source in SOURCES[lang as usize] {
        // The tests refuse a file with a syntax error; here the rest of such a file still serves.
        bundle.add_resource_overriding(FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(rest, _)| rest));
    }
    bundle
}

/// The message, or `None` if no file has that key.
pub fn lookup(lang: Lang, key: &str, args: Option<&FluentArgs>) -> Option<String> {
    let bundle = &BUNDLES[lang as usize];
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
    Some(text)
}

/// A missing key fails any test that reaches it. A release shows the key rather than lose the reply.
pub fn message(lang: Lang, key: &str, args: Option<&FluentArgs>) -> String {
    lookup(lang, key, args).unwrap_or_else(|| {
        debug_assert!(false, "no message {key}");
        key.to_owned()
    })
}

/// `t!(lang, "key", name = value, count)`: a message with its arguments. A bare name passes that variable.
macro_rules! t {
    ($lang:expr, $key:expr $(,)?) => {
        $crate::present::fluent::message($lang, $key, None)
    };
    ($lang:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $crate::present::fluent::t!(@value $name $($value)?));)+
        $crate::present::fluent::message($lang, $key, Some(&args))
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;
