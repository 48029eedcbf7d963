// A user's program. It calls into each part of the library, so that a dependency which the CMake package or
// the pkg-config file leaves out is a link error.
#include <iostream>
#include <reckon/draw.hpp>
#include <reckon/oeis.hpp>
#include <reckon/submarine.hpp>
#include <reckon/submarine/journal.hpp>

int main() {
  using namespace reckon;
  draw::LanderPlot plot;
  plot.radius = 3;
  const bool linked = lander::moves({2, 3}).moves && draw::lander_plot(plot) && !oeis::list().empty() &&
                      submarine::count(3, 5, {}, submarine::Job{}, {}).count;
  const submarine::Solution solution = submarine::solve(10);
  std::cout << "f(10) = " << solution.upper << '\n';
  return linked && solution.optimal ? 0 : 1;
}
