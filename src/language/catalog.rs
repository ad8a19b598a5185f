//! The messages of each folder in `locales/`, which are compiled into the binary.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use crate::lang::Lang;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
/// English comes first.
static CATALOGS: OnceLock<Vec<(Lang, FluentBundle<FluentResource>)>> = OnceLock::new();

/// Reads the folders of `locales/` and those of `more`, unless a message has been looked up already.
pub fn load(more: &[&Dir]) -> &'static [(Lang, FluentBundle<FluentResource>)] {
    CATALOGS.get_or_init(|| {
        let mut catalogs: Vec<_> = LOCALES.dirs().chain(more.iter().flat_map(|root| root.dirs())).map(read).collect();
        catalogs.sort_by_key(|(lang, _)| *lang != Lang::default());
        catalogs
    })
}

fn read(folder: &Dir) -> (Lang, FluentBundle<FluentResource>) {
    let lang = Lang::named(&folder.path().to_string_lossy());
    let mut bundle = FluentBundle::new_concurrent(lang.id().parse().into_iter().collect());
    // Isolation marks would end up inside mentions and timestamps, and break them.
    bundle.set_use_isolating(false);
    for source in folder.files().filter_map(|file| file.contents_utf8()) {
        // The tests refuse a file with a syntax error; here the rest of such a file still serves.
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest));
    }
    (lang, bundle)
}

/// Every language that the bot speaks, English first.
pub fn all() -> impl Iterator<Item = Lang> {
    load(&[]).iter().map(|(lang, _)| *lang)
}

/// Each language but English, with the Discord locale that it is registered under.
pub fn translations() -> impl Iterator<Item = (Lang, String)> {
    all().skip(1).map(|lang| (lang, message(lang, "language-locale", None)))
}

/// The language for a Discord locale such as `es-419`, or English if the bot does not speak it.
pub fn for_locale(locale: &str) -> Lang {
    let named = |id: &str| all().find(|lang| lang.id().eq_ignore_ascii_case(id));
    named(locale).or_else(|| named(locale.split('-').next()?)).unwrap_or_default()
}

/// What a language lacks is said in English. A key that English lacks too fails any test that reaches it, and in a
/// release is shown as it is rather than lose the reply.
pub fn message(lang: Lang, key: &str, args: Option<&FluentArgs>) -> String {
    let catalogs = load(&[]);
    let mut errors = Vec::new();
    let mut bundles = catalogs.iter().filter(|(it, _)| *it == lang).chain(catalogs).map(|(_, bundle)| bundle);
    let text = bundles.find_map(|it| Some(it.format_pattern(it.get_message(key)?.value()?, args, &mut errors)));
    debug_assert!(text.is_some(), "message {key}: {errors:?}");
    debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
    text.map_or_else(|| key.to_owned(), Into::into)
}

/// `t!(lang, "key", name = value, count)`: a message with its arguments. A bare name passes that variable.
macro_rules! t {
    ($lang:expr, $key:expr $(,)?) => {
        $crate::language::message($lang, $key, None)
    };
    ($lang:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::message_with(
            $lang,
            $key,
            vec![$((stringify!($name), $crate::language::t!(@value $name $($value)?).into())),+],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;

/// What [`t`] calls. It is not generic, so that hundreds of calls share one copy of the code.
pub fn message_with(lang: Lang, key: &str, args: Vec<(&str, fluent_bundle::FluentValue)>) -> String {
    message(lang, key, Some(&args.into_iter().collect()))
}
