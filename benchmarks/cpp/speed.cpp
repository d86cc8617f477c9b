// The generic functions, on the catalog's enums.
#include "by_hand.hpp"
#include "mlenums/ggml.hpp"
#include "mlenums/onnx.hpp"
#include "mlenums/torch.hpp"
#include "timing.hpp"

using Source = mlenums::onnx::DataType;
using Target = mlenums::torch::ScalarType;
using Gapped = mlenums::ggml::Type;

int main() {
  std::vector<std::int32_t> members, raws;
  std::vector<std::string> labels = {"NO_SUCH_TYPE"};
  for (const Source member : mlenums::values<Source>) {
    members.push_back(mlenums::to_value(member));
    labels.emplace_back(mlenums::to_string(member));
  }
  for (std::int32_t raw = -1; raw <= mlenums::to_value(mlenums::values<Gapped>.back()) + 1; ++raw) raws.push_back(raw);
  const std::vector<std::string_view> texts(labels.begin(), labels.end());
  using ByHand = by_hand::onnx::DataType;

  compare(
      "convert", members, [](std::int32_t x) { return mlenums::convert<Target>(static_cast<Source>(x)); },
      [](std::int32_t x) { return by_hand::convert(static_cast<ByHand>(x)); });
  compare(
      "from_value", raws, [](std::int32_t x) { return mlenums::from_value<Gapped>(x); },
      [](std::int32_t x) { return by_hand::ggml::from_value(x); });
  compare(
      "parse", texts, [](std::string_view x) { return mlenums::parse<Source>(x); },
      [](std::string_view x) { return by_hand::onnx::parse(x); });
  compare(
      "to_string", members, [](std::int32_t x) { return mlenums::to_string(static_cast<Source>(x)); },
      [](std::int32_t x) { return by_hand::onnx::to_string(static_cast<ByHand>(x)); });
}
