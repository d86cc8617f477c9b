"""What a spec decides about host types and bindings holds alike in every language."""

import pytest
from cpp_builds import check_code
from harness import cli, imported, write, write_spec
from rust_crates import cargo, write_crate

SPEC = """
    use: [arrow.Type]
    domains:
      dtype: {int4: {host: {rust: i16, cpp: short}}}
    enums:
      npu.Element:
        domain: dtype
        members: {INT4: {stored_bits: 8}, BOOL: {stored_bits: 32}}
      npu.Shape:
        kind: composite
        fields: {code: u8, bits: u8}
        native:
          rust: {type: "crate::Shape"}
          cpp: {type: Shape, header: shape.h}
          python: {module: builtins, style: tuple}
        members: {PLAIN: [0, 8], EXTRA: {value: [1, 8], when: WITH_EXTRA}}
    outputs:
      python: {dir: py, bind: npu.Shape, host_types: [arrow.Type, npu.Element]}
      cpp: {dir: out, bind: npu.Shape, host_types: [arrow.Type, npu.Element]}
      rust: {dir: src, layout: module, bind: npu.Shape, host_types: npu.Element, tests: false}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decisions")
    cli("generate", write_spec(folder, SPEC))
    return folder


def test_python(project):
    with imported(project / "py", "demo") as demo:
        assert demo.npu.Element.INT4.host_type.__name__ == "int4"
        for member in (demo.arrow.Type.BOOL, demo.npu.Element.BOOL):
            with pytest.raises(demo.Unsupported):
                _ = member.host_type
        assert demo.npu.Shape.PLAIN.to_native() == (0, 8)
        with pytest.raises(demo.Unsupported):
            demo.npu.Shape.EXTRA.to_native()


def test_cpp(project):
    write(project / "upstream/shape.h", "struct Shape { unsigned char code, bits; };")
    check_code(
        project,
        """
        #include "demo/demo.hpp"
        using demo::npu::Element;
        static_assert(demo::member_of<Element, short> == Element::kInt4);
        static_assert(!demo::is_host_type<Element, bool>);
        static_assert(!demo::dispatch(demo::arrow::Type::kBool, [](auto) {}));
        static_assert(std::is_same_v<decltype(demo::to_native(demo::npu::Shape::kExtra)),
                                     std::optional<Shape>>);
        """,
    )


def test_rust(project):
    source = """
        #[derive(Debug)]
        pub struct Shape { pub code: u8, pub bits: u8 }
        pub mod demo;
        use demo::npu::{self, Element, ElementHost, ElementVisitor};

        pub struct Name;
        impl ElementVisitor for Name {
            type Output = &'static str;
            fn visit<T: ElementHost>(self) -> &'static str { std::any::type_name::<T>() }
        }

        #[test]
        fn decisions() {
            assert_eq!(Element::Int4.dispatch(Name), Ok("i16"));
            assert!(Element::Bool.dispatch(Name).is_err());
            assert_eq!(npu::Shape::Plain.to_native().unwrap().bits, 8);
            assert_eq!(npu::Shape::Extra.to_native().is_ok(), cfg!(feature = "with-extra"));
        }
    """
    write_crate(project, "same_decisions", source, "[features]\nwith-extra = []\n")
    for features in ("", "with-extra"):
        assert "1 passed" in cargo(project, "test", "--lib", "--features", features)
