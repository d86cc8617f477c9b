// Times generated and hand-written code on the same shuffled input.
// `compare` prints the name of the work, then nanoseconds a call for ours and theirs.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <random>
#include <string>
#include <vector>

// More than a branch predictor can learn.
constexpr std::size_t kInputs = 1 << 17;
constexpr int kRounds = 61;

inline std::uint64_t digest(std::uint64_t number) { return number; }

template <class E>
std::uint64_t digest(std::optional<E> x) {
  return x ? static_cast<std::uint64_t>(*x) : 999;
}

inline std::uint64_t digest(std::string_view text) { return text.size() + static_cast<unsigned char>(text[0]); }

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
