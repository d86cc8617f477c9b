// Times generated and hand-written code on the same shuffled input.
// Prints a line for each piece of work: its name, then nanoseconds a call for ours and theirs.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include "by_hand.hpp"
#include "mlenums/mlenums.hpp"

namespace {

// More than a branch predictor can learn.
constexpr std::size_t kInputs = 1 << 17;
constexpr int kRounds = 61;

using Source = mlenums::onnx::DataType;
using Target = mlenums::torch::ScalarType;
using Gapped = mlenums::ggml::Type;

template <class E>
std::uint64_t digest(std::optional<E> x) {
  return x ? static_cast<std::uint64_t>(*x) : 999;
}

std::uint64_t digest(std::string_view text) { return text.size() + static_cast<unsigned char>(text[0]); }

template <class Input, class Work>
[[gnu::noinline]] std::uint64_t total(const std::vector<Input>& inputs, Work work) {
  std::uint64_t sum = 0;
  for (const Input& input : inputs) {
    std::uint64_t answer = digest(work(input));
    // Each answer is worked out by itself, as in a caller that is not one vectorised loop.
    asm volatile("" : "+r"(answer));
    sum += answer;
  }
  return sum;
}

template <class Input, class Work>
double nanoseconds(const std::vector<Input>& inputs, Work work) {
  const auto start = std::chrono::steady_clock::now();
  total(inputs, work);
  const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / static_cast<double>(inputs.size());
}

template <class Input, class Ours, class Theirs>
void compare(const char* name, const std::vector<Input>& choices, Ours ours, Theirs theirs) {
  for (const Input& input : choices) {
    if (digest(ours(input)) == digest(theirs(input))) continue;
    std::fprintf(stderr, "%s: the two sides give different answers\n", name);
    std::exit(1);
  }
  std::mt19937 random(1);
  std::vector<Input> inputs;
  for (std::size_t i = 0; i < kInputs; ++i) inputs.push_back(choices[random() % choices.size()]);
  double our_best = 1e9, their_best = 1e9;
  for (int round = 0; round < kRounds; ++round) {
    our_best = std::min(our_best, nanoseconds(inputs, ours));
    their_best = std::min(their_best, nanoseconds(inputs, theirs));
  }
  std::printf("%s %f %f\n", name, our_best, their_best);
}

}  // namespace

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
