// The verbs of reckon.oeis.
#include "reckon/oeis.hpp"

#include "bindings.hpp"

namespace reckon::python {
namespace {

py::dict sequence_fields(const oeis::Sequence& sequence) {
  return fields({{"id", sequence.id},
                 {"name", sequence.name},
                 {"offset", sequence.offset},
                 {"method", sequence.method}});
}

py::list oeis_list() { return list_of(oeis::list(), sequence_fields); }

py::dict oeis_find(std::string_view id) { return sequence_fields(oeis::find(id)); }

std::unique_ptr<Task> oeis_terms(std::string_view id, py::handle count, const Control& limits) {
  const oeis::Sequence sequence = oeis::find(id);
  const std::int64_t wanted = integer(count, "count", 0, sequence.max_count);
  return stream(limits, [sequence, wanted](const Control& control, const Task::Put& put) {
    const auto take = [&](std::int64_t /*index*/, std::int64_t term) { return put([term] { return term; }); };
    const oeis::Streamed result = oeis::terms(sequence.id, wanted, take, control);
    if (result.status == Status::stopped) throw Stopped(result.detail);
    if (result.count < wanted) throw Stopped("stopped by an interrupt");
  });
}

py::dict oeis_check(std::string_view id, std::string_view bytes, const Control& limits) {
  const oeis::Sequence sequence = oeis::find(id);
  const oeis::Check result =
      call(limits, [&](const Control& control) { return oeis::check(id, bytes, control); });
  return fields({{"id", sequence.id},
                 {"status", result.status},
                 {"checked", result.checked},
                 {"matches", result.matches},
                 {"first_mismatch", result.first_mismatch},
                 {"method", sequence.method},
                 {"detail", result.detail}});
}

}  // namespace

void bind_oeis(py::module_& core) {
  core.def("oeis_list", &oeis_list);
  core.def("oeis_find", &oeis_find);
  core.def("oeis_terms", &oeis_terms);
  core.def("oeis_check", &oeis_check);
}

}  // namespace reckon::python
