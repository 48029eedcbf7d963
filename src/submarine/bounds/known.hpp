// The best of the theorems, the constructions and, if wanted, the records.
#pragma once

#include "submarine/bounds/lift.hpp"
#include "submarine/bounds/records.hpp"

namespace reckon::submarine {

struct Known {
  TheoremBound lower;
  Method lower_by = Method::theorem;
  Construction upper;
  Method upper_by = Method::construction;
};

/// A record counts only where it beats what can be worked out afresh.
Known best_known(int n, const Records& records, Planner& planner);

}  // namespace reckon::submarine
