// The text of a certificate on its way to a stream. The searches call it at every node, so it is
// also where nodes are counted and where a search learns that it must stop.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "support/watch.hpp"

namespace reckon::submarine::certificate {

// Unwinds a search that was told to stop.
struct Interrupted {};

class Transcript {
 public:
  Transcript(std::ostream& out, Watch& watch) : out_(out), watch_(watch) {}

  // Starts a new line of the outline, such as "claim 12 18".
  void heading(std::string_view word, const std::vector<int>& numbers = {});

  // One node of a tree: its sign, and the numbers that go with it.
  void node(char sign, std::initializer_list<int> numbers = {});

  // Throws Interrupted if it is time to stop. Every node does this; so must any other long loop.
  void poll();

  // While it is muted, nodes are counted and not written: a search can be tried out.
  void mute(bool muted) { muted_ = muted; }

  // Another share of the work, out of 1, is done.
  void advance(double share) { done_ += share; }

  // Writes out what is left.
  void finish();

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  void end_line();
  void check_stream() const;

  std::ostream& out_;
  Watch& watch_;
  double done_ = 0;
  std::string line_;
  std::uint64_t nodes_ = 0;
  unsigned polls_ = 0;
  bool muted_ = false;
  bool after_heading_ = false;
};

}  // namespace reckon::submarine::certificate
