// The verbs that show a grid of pairs: `table` and `plot`.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "io/numbers.hpp"
#include "lander.hpp"
#include "reckon/draw/lander.hpp"
#include "reckon/lander.hpp"
#include "support/text.hpp"

namespace reckon::cli {
namespace {

lander::Show shown_quantity(const Invocation& call) {
  using lander::Show;
  return call.choice<Show>(
      "--show", {{"moves", Show::moves}, {"parity", Show::parity}, {"difference", Show::difference}});
}

lander::Range table_range(const Invocation& call, std::string_view option) {
  const auto [first, last] = io::parse_big_range(call.value(option).value_or("0..10"), option);
  return {first, last};
}

// How one format writes a table. In the patterns, {0} is a number and {1} the width of its column.
struct TableStyle {
  std::string_view corner, label, cell, crash, between, row_end, rule, closing;
};

constexpr TableStyle text_table{"v\\x", "{0:>{1}} |", " {0:>{1}}", " {0:>{1}}", "", "\n", "", ""};
constexpr TableStyle csv_table{"v\\x", "{0}", ",{0}", ",", "", "\n", "", ""};
constexpr TableStyle latex_table{"v \\backslash x", "${0}$",     " & ${0}$",        " & --", "",
                                 " \\\\\n",         "\\hline\n", "\\end{tabular}\n"};
constexpr TableStyle json_table{"", R"({{"velocity":"{0}","moves":[)", R"("{0}")", "null", ",", "]}\n", "",
                                ""};

class TablePrinter {
 public:
  TablePrinter(const TableStyle& style, const lander::TableOptions& request)
      : style_(style), request_(request) {
    label_width_ =
        std::max({style.corner.size(), width(request.velocity.first), width(request.velocity.last)});
  }

  void measure(const lander::Row& row) {
    if (cell_width_ == 0)
      cell_width_ = std::max(width(request_.altitude.first), width(request_.altitude.last));
    for (const auto& cell : row.moves) cell_width_ = std::max(cell_width_, cell ? width(*cell) : 1);
  }

  // The heading waits for the first row, so that a table which is refused prints nothing.
  void print(std::ostream& out, const lander::Row& row) const {
    if (row.velocity == request_.velocity.first && &style_ != &json_table)
      print_heading(out, row.moves.size());
    print_row(out, row.velocity.get_str(), row.moves);
    if (row.velocity == request_.velocity.last) out << style_.closing;
  }

 private:
  using Cells = std::vector<std::optional<mpz_class>>;

  static std::size_t width(const mpz_class& number) { return number.get_str().size(); }

  void print_heading(std::ostream& out, std::size_t columns) const {
    if (&style_ == &latex_table) out << fmt::format("\\begin{{tabular}}{{r|*{{{}}}{{r}}}}\n", columns);
    Cells altitudes(columns);
    for (std::size_t i = 0; i < columns; ++i) altitudes[i] = request_.altitude.first + i;
    print_row(out, style_.corner, altitudes);
    if (&style_ == &text_table) {
      out << std::string(label_width_ + 1, '-') << '+' << std::string(columns * (cell_width_ + 1), '-')
          << '\n';
    }
    out << style_.rule;
  }

  void print_row(std::ostream& out, std::string_view label, const Cells& cells) const {
    out << fmt::format(fmt::runtime(style_.label), label, label_width_);
    for (const auto& cell : cells) {
      if (&cell != cells.data()) out << style_.between;
      out << fmt::format(fmt::runtime(cell ? style_.cell : style_.crash), cell ? cell->get_str() : "-",
                         cell_width_);
    }
    out << style_.row_end;
  }

  const TableStyle& style_;
  const lander::TableOptions& request_;
  std::size_t label_width_ = 0, cell_width_ = 0;
};

Exit abandon_grid(Invocation& call, std::string_view what) {
  call.note(fmt::format("stopped before the {} was complete", what));
  call.discard_output();
  return Exit::stopped;
}

}  // namespace

Exit lander_table(Invocation& call) {
  const lander::TableOptions request{table_range(call, "--velocity"), table_range(call, "--altitude"),
                                     shown_quantity(call), call.has("--no-crash")};
  const auto* style = call.choice<const TableStyle*>(
      "--format", {{"text", &text_table}, {"csv", &csv_table}, {"latex", &latex_table}});
  if (call.json()) style = &json_table;
  TablePrinter printer(*style, request);
  const auto pass = [&](const auto& take) {
    return lander::table(request, take, call.control()) == Status::complete;
  };
  // Text needs the width of the widest cell first. Computing the table twice saves holding it.
  const bool complete =
      (style != &text_table || pass([&](const lander::Row& row) { printer.measure(row); })) &&
      pass([&](const lander::Row& row) { printer.print(call.out(), row); });
  return complete ? Exit::answered : abandon_grid(call, "table");
}

Exit lander_plot(Invocation& call) {
  const std::string ending =
      lower_case(std::filesystem::path(call.value("--output").value_or("")).extension().string());
  if (!ending.empty() && ending != ".svg" && ending != ".png") {
    throw InputError(fmt::format("a plot is written as .svg or .png, not {}", quote(ending)));
  }
  draw::LanderPlot plot{call.integer("--radius", 0, draw::max_lander_radius),
                        call.integer("--depth", 0, draw::max_lander_depth), shown_quantity(call),
                        ending == ".png"};
  if (!plot.radius && !plot.depth) plot.radius = 400;
  const auto bytes = draw::lander_plot(plot, call.control());
  if (!bytes) return abandon_grid(call, "plot");
  call.out() << *bytes;
  return Exit::answered;
}

}  // namespace reckon::cli
