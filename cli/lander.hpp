// The verbs of `reckon lander`.
#pragma once

#include "invocation.hpp"

namespace reckon::cli {

Exit lander_moves(Invocation& call);
Exit lander_path(Invocation& call);
Exit lander_check(Invocation& call);
Exit lander_table(Invocation& call);
Exit lander_plot(Invocation& call);

}  // namespace reckon::cli
