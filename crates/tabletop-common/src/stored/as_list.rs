/// Makes a list of limited length a collection's serde form, when the `serde` feature is on.
///
/// A longer list is refused as it is read. The collection is built by `from_items`, or where that
/// can fail, by `try_from_items`.
///
/// ```
/// struct Flags(u8);
///
/// tabletop_common::serde_as_list! {
///     Flags: [u8; 8],
///     to_items: |flags| (0..8_u8).filter(|bit| flags.0 >> bit & 1 == 1),
///     from_items: |bits| Flags(bits.iter().fold(0, |flags, bit| flags | 1 << (bit % 8))),
/// }
///
/// assert_eq!(serde_json::to_string(&Flags(0b101))?, "[0,2]");
/// assert!(serde_json::from_str::<Flags>("[0,0,0,0,0,0,0,0,0]").is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[macro_export]
macro_rules! serde_as_list {
    (
        $type:ty: [$item:ty; $limit:expr],
        to_items: |$value:ident| $items:expr,
        try_from_items: |$list:ident| $build:expr $(,)?
    ) => {
        $crate::__serde_impls! {
            $type,
            |$value, serializer| {
                use $crate::__private::serde::ser::SerializeSeq;
                // Binary formats need the length first.
                let mut list = serializer.serialize_seq(Some($items.count()))?;
                for item in $items {
                    list.serialize_element(&item)?;
                }
                list.end()
            },
            |deserializer| {
                let $list = $crate::__private::ArrayVec::<$item, { $limit }>::deserialize(deserializer)?;
                $build.map_err($crate::__private::serde::de::Error::custom)
            }
        }
    };
    (
        $type:ty: [$item:ty; $limit:expr],
        to_items: |$value:ident| $items:expr,
        from_items: |$list:ident| $build:expr $(,)?
    ) => {
        $crate::serde_as_list! {
            $type: [$item; $limit],
            to_items: |$value| $items,
            try_from_items: |$list| Ok::<_, ::core::convert::Infallible>($build),
        }
    };
}
