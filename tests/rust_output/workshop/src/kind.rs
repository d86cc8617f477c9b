#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bool,
    Int4,
    Half,
    Float,
}

/// # Safety
/// `KIND` must have the layout of `Self`.
pub unsafe trait Element {
    const KIND: Kind;
    const ZERO: Self;
}

// enumbridge: begin kinds
// enumbridge: end kinds

pub fn float_width(kind: Kind) -> Option<usize> {
    kind.is_float().then(|| kind.width())
}
