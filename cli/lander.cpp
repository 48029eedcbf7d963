// The table of verbs for `reckon lander`.
#include "lander.hpp"

namespace reckon::cli {

std::vector<Verb> lander_verbs() {
  const Option no_crash{"--no-crash", "", "The altitude may never be negative"};
  const Option engine{"--engine", "formula|search",
                      "For pairs: formula (default), or search, which knows no formula"};
  const Option show{"--show", "moves|parity|difference", "T (default), T mod 2, or T(v+1, x) - T(v, x)"};
  return {
      {"moves",
       "[A] V X",
       0,
       any_number,
       "The fewest moves from a pair V X or a triple A V X",
       "reckon lander moves -5 1",
       {no_crash, engine, {"--file", "FILE", "Read one state a line from FILE"}},
       lander_moves},
      {"path",
       "[A] V X",
       0,
       any_number,
       "A shortest flight, as runs of equal thrust",
       "reckon lander path 2 3 --draw flight.svg",
       {no_crash, engine, {"--draw", "FILE", "Draw the flight as SVG"}},
       lander_path},
      {"table",
       "",
       0,
       0,
       "The fewest moves from pairs, with a row for each velocity",
       "reckon lander table --velocity -3..3 --altitude 0..12",
       {{"--velocity", "A..B", "The rows (default 0..10)"},
        {"--altitude", "A..B", "The columns (default 0..10)"},
        {"--format", "text|csv|latex", "How to write the table (default: text)"},
        show,
        no_crash},
       lander_table},
      {"check",
       "",
       0,
       0,
       "Test the closed form and the claims of OEIS A360923 against exhaustive search",
       "reckon lander check --depth 100",
       {{"--depth", "D", "Search the pairs within D moves (default 100, at most 1000)"},
        {"--triples-depth", "D", "Search the triples within D moves (default: up to 7, at most 24)"}},
       lander_check},
      {"plot",
       "",
       0,
       0,
       "A picture of the pairs: SVG with axes and a legend, or with -o F.png one pixel a position",
       "reckon lander plot --radius 400 --show parity -o parity.svg",
       {{"--radius", "R", "The positions with |v|, |x| <= R (default 400, at most 8000)"},
        {"--depth", "D", "Instead, the positions within D moves (at most 500)"},
        show},
       lander_plot},
  };
}

}  // namespace reckon::cli
