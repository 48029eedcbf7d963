#include "submarine/bounds/tiling_plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "submarine/bounds/data_file.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine {
namespace {

constexpr std::string_view embedded_plans{
#include "submarine_plans.inc"
};

constexpr std::string_view plan_digits = "0123456789abcdefghijklmnopqrstuv";

void require(bool holds, const TilingPlan& plan, std::string_view fault) {
  if (!holds) throw InputError(fmt::format("the plan {} {}", quote(plan.name), fault));
}

void check_form(const TilingPlan& plan) {
  const int p = plan.prime, m = plan.modulus;
  require(p < max_plan_modulus && prime_factors(p) == std::vector{p} && m > 1 && m <= max_plan_modulus &&
              m % p != 0,
          plan, "needs a small prime, and a small modulus that the prime does not divide");
  require(plan.strand > 0 && plan.strand % m == 0, plan, "needs a strand that is a multiple of its modulus");
  require(std::ssize(plan.parts) == m * m && std::ranges::max(plan.parts) < p, plan,
          "needs a part for each class");
  require(!plan.layout.empty() && plan.layout.size() % (p * plan.windows()) == 0 &&
              std::ranges::max(plan.layout) < std::ssize(plan.rows),
          plan, "needs a row for each residue, window and band");
  require(!plan.swept || plan.width() % m == 0, plan, "is swept, so it needs whole rounds");
  for (const std::vector<TileSlot>& row : plan.rows) {
    require(std::ssize(row) == plan.width(), plan, "has rows of different widths");
    for (const TileSlot& slot : row) {
      require(slot.colour < p && slot.shot < m && std::uint64_t{slot.duty} >> m == 0, plan,
              "has a slot out of range");
      require(!plan.swept || pace_for(slot.duty, m), plan, "has a duty that no pace suits");
    }
  }
}

bool row_covers(const std::vector<TileSlot>& row, int m, int window, int colour, int start, int velocity) {
  for (int i = 0; i < std::ssize(row); ++i) {
    const bool answers = row[i].colour == colour && (row[i].duty >> velocity & 1) != 0;
    if (answers && (start + velocity * (window + i)) % m == row[i].shot) return true;
  }
  return false;
}

int plan_digit(char digit) {
  if (const std::size_t value = plan_digits.find(digit); value != plan_digits.npos)
    return static_cast<int>(value);
  throw InputError(quote({&digit, 1}) + " is not a digit");
}

TileSlot parse_slot(std::string_view text) {
  if (text == "-") return {};
  const std::vector<std::string_view> parts = split_words(text, ":");
  if (parts.size() != 3) throw InputError("expected 'colour:shot:duty' or '-', not " + quote(text));
  TileSlot slot{.colour = field_number(parts[0]), .shot = field_number(parts[1])};
  for (const char velocity : parts[2]) slot.duty |= Duty{1} << plan_digit(velocity);
  return slot;
}

std::string format_slot(const TileSlot& slot) {
  if (slot.duty == 0) return "-";
  std::string text = fmt::format("{}:{}:", slot.colour, slot.shot);
  for (int velocity = 0; velocity < max_plan_modulus; ++velocity) {
    if ((slot.duty >> velocity & 1) != 0) text += plan_digits[velocity];
  }
  return text;
}

// Other keys, such as the command, are for people.
void set_plan_field(TilingPlan& plan, std::string_view key, std::string_view value) {
  if (key == "prime") plan.prime = field_number(value);
  if (key == "modulus") plan.modulus = field_number(value);
  if (key == "swept") plan.swept = value == "yes";
  if (key == "strand") plan.strand = field_number(value);
  if (key == "row") plan.rows.emplace_back();
  for (const std::string_view word : split_words(value)) {
    if (key == "row") plan.rows.back().push_back(parse_slot(word));
    if (key == "layout") plan.layout.push_back(field_number(word));
    if (key == "parts") std::ranges::transform(word, std::back_inserter(plan.parts), plan_digit);
  }
}

}  // namespace

std::optional<int> pace_for(Duty duty, int modulus) {
  for (int pace = 0; pace < modulus; ++pace) {
    bool suits = true;
    for (int v = 0; v < modulus; ++v)
      suits = suits && ((duty >> v & 1) == 0 || std::gcd(v - pace, modulus) == 1);
    if (suits) return pace;
  }
  return std::nullopt;
}

void check_plan(const TilingPlan& plan) {
  check_form(plan);
  const int p = plan.prime, m = plan.modulus;
  for (int place = 0; place < std::ssize(plan.layout); ++place) {
    for (int point = 0; point < m * m; ++point) {
      for (int colour = 0; colour < p && plan.parts[point] == place % p; ++colour) {
        require(row_covers(plan.rows[plan.layout[place]], m, place / p % plan.windows(), colour, point % m,
                           point / m),
                plan, "has a row that does not cover its part in every colour");
      }
    }
  }
}

std::vector<TilingPlan> parse_plans(std::string_view text) {
  std::vector<TilingPlan> plans;
  for_each_field(text, "reckon-submarine-plans 1", [&](std::string_view key, std::string_view value) {
    if (key == "plan") plans.push_back({.name = std::string(value)});
    if (plans.empty()) throw InputError("a plan must start with 'plan:'");
    set_plan_field(plans.back(), key, value);
  });
  std::ranges::for_each(plans, check_plan);
  return plans;
}

std::string format_plan(const TilingPlan& plan) {
  std::string text = fmt::format("prime: {}\nmodulus: {}\nswept: {}\nstrand: {}\nparts:", plan.prime,
                                 plan.modulus, plan.swept ? "yes" : "no", plan.strand);
  for (int point = 0; point < std::ssize(plan.parts); ++point) {
    if (point % plan.modulus == 0) text += ' ';
    text += plan_digits[plan.parts[point]];
  }
  for (const std::vector<TileSlot>& row : plan.rows) {
    text += "\nrow:";
    for (const TileSlot& slot : row) text += ' ' + format_slot(slot);
  }
  return fmt::format("{}\nlayout: {}\n", text, fmt::join(plan.layout, " "));
}

const std::vector<TilingPlan>& tiling_plans() {
  static const std::vector<TilingPlan> all = parse_plans(embedded_plans);
  return all;
}

}  // namespace reckon::submarine
