//! The NNAPI execution provider, with the builder that `ort` gives it.

use providers::onnxruntime::ExecutionProvider as Provider;
use providers::Unsupported;

pub use providers::nnapi::FlagsBuilder as NNAPI;

/// A stand-in for `ort`'s trait, where `append` is the call into ONNX Runtime.
pub trait ExecutionProvider {
    fn name(&self) -> &'static str;
    fn supported_by_platform(&self) -> bool;
    fn register(&self, append: impl FnOnce(u32)) -> Result<(), Unsupported>;
}

impl ExecutionProvider for NNAPI {
    fn name(&self) -> &'static str {
        Provider::Nnapi.value()
    }

    fn supported_by_platform(&self) -> bool {
        Provider::Nnapi.is_available()
    }

    fn register(&self, append: impl FnOnce(u32)) -> Result<(), Unsupported> {
        self.build().map(|flags| append(flags.value()))
    }
}
