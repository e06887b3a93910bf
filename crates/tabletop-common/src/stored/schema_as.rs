/// Gives a JSON Schema to a type whose serde form is not derived. It needs the `schema` feature.
///
/// | Write | For a type from |
/// |---|---|
/// | `schema_as!(Bid: String)` | [`serde_as_text!`](crate::serde_as_text) |
/// | `schema_as!(Flags: Vec<u8>)` | [`serde_as_list!`](crate::serde_as_list) |
/// | `schema_as!(Side: names)` | [`named_enum!`](crate::named_enum) |
/// | `schema_as!(Nim: setup)` | [`serde_as_setup!`](crate::serde_as_setup) |
///
/// ```
/// tabletop_common::named_enum! {
///     enum Side: "side" { Heads = "heads", Tails = "tails" }
/// }
/// tabletop_common::schema_as!(Side: names);
///
/// assert_eq!(schemars::schema_for!(Side).as_value()["enum"], serde_json::json!(["heads", "tails"]));
/// ```
// The serde macros do not do this themselves. Features only add, so they cannot ask more of a user's types
// when some other crate turns this one on.
#[macro_export]
macro_rules! schema_as {
    ($type:ident: names) => {
        $crate::schema_as!(@impl $type, |_generator| {
            let names: &[&str] = &$type::ALL.map($type::name);
            $crate::__private::schemars::json_schema!({ "type": "string", "enum": names })
        });
    };
    ($type:ident: setup) => {
        $crate::schema_as!($type: $crate::__private::StoredSetup<<$type as $crate::setup::Setup>::Rules>);
    };
    ($type:ident: $form:ty) => {
        $crate::schema_as!(@impl $type, |generator| <$form>::json_schema(generator));
    };
    (@impl $type:ident, |$generator:ident| $schema:expr) => {
        const _: () = {
            use $crate::__private::{
                Cow,
                schemars::{JsonSchema, Schema, SchemaGenerator},
            };

            impl JsonSchema for $type {
                fn schema_name() -> Cow<'static, str> {
                    stringify!($type).into()
                }

                fn schema_id() -> Cow<'static, str> {
                    concat!(module_path!(), "::", stringify!($type)).into()
                }

                fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                    $schema
                }
            }
        };
    };
}
