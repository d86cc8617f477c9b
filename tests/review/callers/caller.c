/* Uses the conformance library in ways that its generated tests do not. */
#include <assert.h>
#include <conformance/conformance.h>

static int bits_of(conformance_wire_code code) {
  switch (code) {
    case CONFORMANCE_WIRE_CODE_INT:
    case CONFORMANCE_WIRE_CODE_UINT:
      return 8;
    case CONFORMANCE_WIRE_CODE_FLOAT:
      return 32;
  }
  return 0;
}

int main(void) {
  bool (*convert)(conformance_host_element, conformance_npu_element *) = conformance_for_npu;
  conformance_option_meaning meaning = conformance_host_options_to_meaning(0);
  conformance_host_limits limits = {1, 2, true, false};
  conformance_npu_element element;
  conformance_traits_row row;
  Code code;

  assert(CONFORMANCE_WIRE_ELEMENT_FLOAT32 == 0 && CONFORMANCE_WIRE_ELEMENT_FLOAT16 == 1);
  assert(CONFORMANCE_WIRE_ELEMENT_INT8 == 2 && CONFORMANCE_WIRE_PACKED_INT8 == 0);
  assert(CONFORMANCE_WIRE_PACKED_UINT8 == 1 && CONFORMANCE_WIRE_PACKED_FLOAT16 == 2);
  assert(CONFORMANCE_WIRE_PACKED_FLOAT32 == 3 && bits_of(CONFORMANCE_WIRE_CODE_FLOAT) == 32);

  assert((CONFORMANCE_HOST_OPTIONS_HALF | CONFORMANCE_HOST_OPTIONS_QUIET) == 3);
  assert(sizeof conformance_host_options_members == 4 * sizeof(conformance_host_options));
  assert(sizeof conformance_npu_options_members == 3 * sizeof(conformance_npu_options));
  assert(!conformance_npu_element_is_available(CONFORMANCE_NPU_ELEMENT_BFLOAT16));
  assert(!meaning.has[1] && CONFORMANCE_ELEMENT_MEANS_FLOAT64 != 0);
  assert(conformance_wire_code_to_native(CONFORMANCE_WIRE_CODE_INT, &code));

  assert(conformance_limits_for_npu(&limits).is_hard && conformance_host_limits_new().high == 9);
  assert(conformance_npu_tensor_new(CONFORMANCE_NPU_ELEMENT_F16).priority == 3);
  assert(conformance_host_tensor_new(CONFORMANCE_HOST_ELEMENT_FLOAT).scale == 0.5);

  assert(convert(CONFORMANCE_HOST_ELEMENT_FLOAT, &element));
  assert(conformance_traits(CONFORMANCE_WIRE_ELEMENT_INT8, &row));
  /* A cast brings a value that is no member. */
  assert(conformance_or_text((conformance_host_element)55) == CONFORMANCE_WIRE_ELEMENT_STRING);
  return 0;
}
