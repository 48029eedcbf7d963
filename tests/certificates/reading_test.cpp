// How the checker reads a file of format 2, and what it says about it.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string_view>

#include "harness.hpp"

namespace reckon::submarine::certificate {
namespace {

TEST(CheckerReading, ARejectionNamesTheRuleThatIsBroken) {
  const std::vector<Fault> faults = {
      {6, 10, "split 2 end", "nothing refutes the pattern 0"},
      {6, 9, "split 1 end", "nothing refutes the pattern 0 0"},
      {1, 1, "split 1 pattern 0 : 0 0 end", "line 3: the tree is deeper"},
      {2, 2, "split 1 pattern 0 0 : 1 end", "a coset from 0 to 0"},
      {2, 2, "split 1 pattern 0 0 : 0 0 end", "expected 'end'"},
      {2, 2, "split 1 pattern 0 : 0 end", "a shot mod m"},
      {2, 2, "split 1 pattern 0 1 : 0 end", "a shot mod m from 0 to 0"},
      {2, 2, "split 1 end end", "text follows"},
      {12, 18, "split 2 end", "coprime"},
      {12, 18, "split 5 end", "coprime"},
      {12, 18, "split 12 end", "prime power"},
      {30, 31, "split 2 end", "prime power"},
      {66, 70, "split 6 end", "too large for a split"},
      {66, 1, "split 1 pattern 0 : 0 end", "too large for a pattern"},
      {3, 4, "upper 4 0 0 1 2 split 1 end", "misses a submarine"},
      {3, 4, "upper 5 0 0 0 1 3 split 1 end", "a shot from 0 to 2"},
      {3, 4, "split 1 shard 0 2 end", "this certificate has 2"},
      {3, 4, "split 1 shard 1 1 end", "a count of shards from 2"},
      {12, 12, "theorem kakeya 2 end", "coprime"},
      {12, 19, "theorem kakeya 4 end", "does not give so much"},
      {12, 12, "theorem counting pattern", "expected 'end'"},
      {1001, 0, "", "N from 1 to 1000"},
      {6, 2001, "", "L from 0 to 2000"},
  };
  expect_reasons(2, faults);
  EXPECT_EQ(judged("reckon-certificate 3"), "rejected: line 1: this checker reads only versions 1 and 2");
  EXPECT_EQ(judged("p cnf 3 4"), "rejected: line 1: expected 'reckon-certificate'");
}

TEST(CheckerReading, AnyLineEndIsReadAndCountedOnce) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    for (const std::string mark : {"", "\xef\xbb\xbf"}) {
      const std::string start =
          fmt::format("{0}reckon-certificate 2{1}claim 3 4 # \xe2\x89\xa4{1}{1}", mark, end);
      EXPECT_EQ(judged(fmt::format("{}split 1 end{}", start, end)), "f(3) > 4");
      EXPECT_EQ(judged(start + "split 4"), "rejected: line 4: expected a coarse modulus from 1 to 3");
    }
  }
}

TEST(CheckerReading, AnotherEncodingIsNamedAsTheCause) {
  const std::string text = split_opening(1, 3, 4) + "end";
  std::string wide;
  for (const char letter : text) wide += {letter, '\0'};
  for (const std::string& bytes :
       {wide, "\xff\xfe" + wide, '\0' + wide, "\x1f\x8b" + text, "\xef\xbb" + text, text + "\xc2\xa0"}) {
    EXPECT_TRUE(judged(bytes).ends_with("is the file in UTF-16, or compressed?")) << judged(bytes);
  }
}

TEST(CheckerReading, TheLastLineSaysWhatIsProved) {
  EXPECT_EQ(judged(opening(2, 3, 4) + "upper 5 0 0 0 1 2 split 1 end"), "f(3) = 5");
  EXPECT_EQ(judged(opening(2, 3, 3) + "upper 5 0 0 0 1 2 theorem counting end"), "4 <= f(3) <= 5");
}

}  // namespace
}  // namespace reckon::submarine::certificate
