//! Reading and writing stored JSON by a list of keys, so that no stored name follows from a name in the code.

use container_rules::BySeat;
use serde_json::Value;

pub trait Stored: Sized {
    fn write(&self) -> Value;
    fn read(json: &Value) -> Option<Self>;
}

/// Types whose own JSON is fixed: plain values, and what the record format spells.
macro_rules! as_they_are {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn write(&self) -> Value {
                serde_json::to_value(self).unwrap_or_default()
            }

            fn read(json: &Value) -> Option<Self> {
                serde::Deserialize::deserialize(json).ok()
            }
        }
    )*};
}

/// A struct as an object. A field that older rows lack gives its value after `=`; an `Option` needs none.
macro_rules! objects {
    ($($type:ident { $($key:literal $field:ident $(= $absent:expr)?),* $(,)? })*) => {$(
        impl Stored for $type {
            fn write(&self) -> Value {
                Value::from_iter([$(($key, self.$field.write())),*])
            }

            fn read(json: &Value) -> Option<Self> {
                json.as_object()?;
                Some($type { $($field: match &json[$key] {
                    $(Value::Null => $absent,)?
                    value => Stored::read(value)?,
                }),* })
            }
        }
    )*};
}

/// An enum as its key, or as an object of that one key if the variant holds something.
macro_rules! choices {
    ($($type:ident { $($key:literal $variant:ident $(($only:ident))? $({ $($name:literal $field:ident),* })?),* $(,)? })*) => {$(
        impl Stored for $type {
            fn write(&self) -> Value {
                let (key, held): (&str, Option<Value>) = match self {
                    $($type::$variant $(($only))? $({ $($field),* })? => {
                        ($key, None $(.or(Some($only.write())))? $(.or(Some(Value::from_iter([$(($name, $field.write())),*]))))?)
                    })*
                };
                held.map_or_else(|| key.into(), |held| Value::from_iter([(key, held)]))
            }

            fn read(json: &Value) -> Option<Self> {
                match json.as_str().or_else(|| Some(json.as_object()?.keys().next()?))? {
                    $($key => Some($type::$variant
                        $(({ let $only = Stored::read(&json[$key])?; $only }))?
                        $({ $($field: Stored::read(&json[$key][$name])?),* })?),)*
                    _ => None,
                }
            }
        }
    )*};
}
pub(super) use as_they_are;
pub(super) use choices;
pub(super) use objects;

as_they_are!(bool, u8, u16, u32, u64, usize, i32, i64, String);

impl<T: Stored> Stored for Option<T> {
    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }

    fn read(json: &Value) -> Option<Self> {
        if json.is_null() { Some(None) } else { T::read(json).map(Some) }
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self) -> Value {
        self.iter().map(T::write).collect()
    }

    fn read(json: &Value) -> Option<Self> {
        json.as_array()?.iter().map(T::read).collect()
    }
}

impl<T: Stored> Stored for BySeat<T> {
    fn write(&self) -> Value {
        self.0.iter().map(T::write).collect()
    }

    fn read(json: &Value) -> Option<Self> {
        Vec::read(json)?.try_into().ok().map(BySeat)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self) -> Value {
        vec![self.0.write(), self.1.write()].into()
    }

    fn read(json: &Value) -> Option<Self> {
        Some((A::read(&json[0])?, B::read(&json[1])?))
    }
}
