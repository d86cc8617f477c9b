//! Expected values here are written out, not derived from the spec.

use crate::{float_width, names, tables, up, Element, Error, Kind};

#[test]
#[allow(deprecated)]
fn errors_are_the_crates_own() {
    assert_eq!("HALF".parse::<Kind>(), Err(Error::Text("HALF".into())));
    let old = up::Type::OLD;
    assert_eq!(tables::from_upstream(old), Err(Error::Type(old)));
    let expected = Error::Coded(7, "no Int4 in up.Type".into());
    assert_eq!(tables::to_code(Kind::Int4), Err(expected));
}

#[test]
fn the_generated_error_tells_what_was_refused() {
    let error = tables::from_code(300).unwrap_err();
    assert_eq!(error.ends(), ("up.Type", Some("own.Kind")));
    assert_eq!(error.value(), Some(300));
    let message = "cannot convert 300 of up.Type to own.Kind";
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_feature_decides_whether_upstream_has_a_member() {
    let expected = cfg!(feature = "v2").then_some(4);
    assert_eq!(tables::to_code(Kind::Bool).ok(), expected);
}

#[test]
fn text_has_the_types_that_were_asked_for() {
    assert_eq!(format!("{:>5}", Kind::Half), " half");
    assert_eq!(names::c_name(Kind::Int4), c"int4");
    assert_eq!(names::from_c_name(c"int4"), Ok(Kind::Int4));
    assert_eq!(names::rename("half".into()), Some("FLOAT16".to_owned()));
}

#[test]
fn look_ups_give_the_users_values() {
    let (kind, row) = &tables::LIMITS[0];
    assert_eq!((*kind, row.name, row.largest), (Kind::Half, "half", 65504.));
    assert_eq!(tables::kernel(Kind::Half).lanes, 16);
    assert_eq!(tables::kernel(Kind::Bool).lanes, 8);
    assert_eq!(float_width(f32::KIND), Some(4));
    assert_eq!(float_width(bool::KIND), None);
}
