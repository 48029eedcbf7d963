#include <gtest/gtest.h>

#include "io/numbers.hpp"
#include "reckon/control.hpp"
#include "support/text.hpp"

namespace reckon {
namespace {

using namespace std::literals;

TEST(Numbers, AreReadAsPeopleTypeThem) {
  for (const char* text :
       {"1000000", "1_000_000", "1e6", "1E+6", "10^6", "+0.1e7", " 10*10^5 ", "2^20-48576", "01000000"}) {
    EXPECT_EQ(io::parse_big_integer(text, "N"), 1000000) << text;
  }
  EXPECT_EQ(io::parse_big_integer("2^64-1", "N").get_str(), "18446744073709551615");
  EXPECT_EQ(io::parse_big_integer("10^100+1", "N").get_str(), "1" + std::string(99, '0') + "1");
  EXPECT_EQ(io::parse_big_integer("\u22125", "N"), -5);
  EXPECT_EQ(io::parse_big_integer("-10^2+1", "N"), -99);
}

TEST(Numbers, AreNeverRoundedOrGuessed) {
  for (const char* text : {"", "1.5", "1e-3", "2^-1", "ten", "1,000", "1 000", "1_", "_1", "--1", "2^3^4",
                           "0x10", "0^-1", "10^10^10", "9^999999999999", "1e999999999999999999999"}) {
    EXPECT_THROW(io::parse_big_integer(text, "N"), InputError) << text;
  }
}

TEST(Numbers, RangesAreInclusiveAndOrdered) {
  const auto range = io::parse_range("-3..10^2", "N", -5, 100);
  EXPECT_EQ(range.first, -3);
  EXPECT_EQ(range.last, 100);
  for (const char* text : {"5..4", "1..", "..3", "1...3", "1..101", "1..2..3"}) {
    EXPECT_THROW(io::parse_range(text, "N", -5, 100), InputError) << text;
  }
}

TEST(Numbers, DurationsAndSizesHaveUnits) {
  EXPECT_EQ(io::parse_duration("90", "T"), 90s);
  EXPECT_EQ(io::parse_duration("0.5s", "T"), 500ms);
  EXPECT_EQ(io::parse_duration("10m", "T"), 10min);
  EXPECT_EQ(io::parse_duration("2h", "T"), 2h);
  EXPECT_EQ(io::parse_size("512M", "S"), 512U << 20);
  EXPECT_EQ(io::parse_size("1.5GiB", "S"), 3U << 29);
  EXPECT_THROW(io::parse_duration("-1", "T"), InputError);
  EXPECT_THROW(io::parse_duration("3 weeks", "T"), InputError);
  EXPECT_THROW(io::parse_size("0", "S"), InputError);
}

TEST(Text, EveryEncodingGivesTheSameLines) {
  for (const auto bytes : {"a\n-1"sv, "a\r\n-1"sv, "a\r\u22121"sv, "\uFEFFa\n-1"sv,
                           "\xFF\xFE\x61\0\r\0\n\0\x12\x22\x31\0"sv, "\xFE\xFF\0\x61\0\n\0-\0\x31"sv}) {
    EXPECT_EQ(tidy_text(bytes), "a\n-1");
  }
  EXPECT_THROW(tidy_text("a\0b\0"sv), InputError);
  EXPECT_THROW(tidy_text("\xFF\xFE\x61"), InputError);
}

TEST(Text, MessagesStayOnOneLineOfValidUtf8) {
  EXPECT_EQ(printable("a\nb\xFF\u00E9\xED\xA0\x80"), "a\\x0ab\\xff\u00E9\\xed\\xa0\\x80");
  EXPECT_EQ(quote(std::string(50, 'x')), "'" + std::string(40, 'x') + "...'");
}

}  // namespace
}  // namespace reckon
