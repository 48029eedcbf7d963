#include "api/call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "api/json.hpp"
#include "support/text.hpp"
#include "support/watch.hpp"

namespace reckon::api {

Content FrontEnd::read(const std::string& path, std::int64_t /*most*/) {
  throw FileError(fmt::format("cannot read {}: give its content instead", printable(path)));
}

Ending run(Request request, Control control, FrontEnd& front_end) {
  Call call(std::move(request), std::move(control), front_end);
  const Exit exit = call.verb().run(call);
  const bool is_finished = exit != Exit::stopped && !call.gave_stopped_result_;
  if (!call.picture_.empty() && !is_finished && call.picture_file_->would_replace()) {
    call.note("the run did not finish, so the picture that was there is kept");
  } else if (!call.picture_.empty()) {
    call.out().flush();  // First, so that a picture which cannot be written does not cost the result.
    call.picture_file_->stream() << call.picture_;
    call.picture_file_->commit();
  }
  return {exit, call.cut_short_, is_finished};
}

Call::Call(Request request, Control control, FrontEnd& front_end)
    : Request(std::move(request)), control_(std::move(control)), front_end_(front_end) {
  if (!control_.progress) control_.progress = [](const Progress& /*unseen*/) {};
  if (has("draw")) picture_file_ = create("draw");
}

Value Call::file_value(std::string_view name, std::size_t place) const {
  const auto* files = verb().find(name)->is_many ? value(name).as<List>() : nullptr;
  return files != nullptr ? files->at(place) : value(name);
}

Content Call::read_file(std::string_view name, std::size_t place) {
  const std::int64_t most = verb().find(name)->most;
  const Value file = file_value(name, place);
  if (const auto* path = file.as<std::string>()) return front_end_.read(*path, most);
  const auto* content = file.as<Content>();
  if (content == nullptr) throw WrongType(fmt::format("{} must be a file", label(name)));
  if (std::cmp_greater(content->bytes->size(), most)) {
    throw InputError(
        about_file(name, fmt::format("the text is longer than the limit of {} bytes", most), place));
  }
  return *content;
}

std::string Call::file_name(std::string_view name, std::size_t place) const {
  const Value file = file_value(name, place);
  if (const auto* path = file.as<std::string>()) return *path == "-" ? "standard input" : printable(*path);
  return file.as<Content>() != nullptr ? printable(file.as<Content>()->name) : "";
}

std::string Call::about_file(std::string_view name, std::string_view message, std::size_t place) const {
  const std::string file = file_name(name, place);
  return fmt::format("{}{}{}", file, file.empty() ? "" : ": ", message);
}

bool Call::is_declared(const Object& keys) const {
  return std::ranges::any_of(verb().results,
                             [&](const Result& kind) { return has_type_of(keys, kind.keys); });
}

void Call::give(Object keys, std::string_view words) {
  assert(is_declared(keys));
  gave_stopped_result_ |= std::ranges::any_of(keys, [](const Key& key) {
    const auto* text = key.value.as<std::string>();
    return key.name == "status" && text != nullptr && *text == to_string(Status::stopped);
  });
  if (!in_words()) return give(std::move(keys));
  out() << words;
}

void Call::give(Object keys) {
  assert(is_declared(keys));
  if (!notes_.empty()) keys.push_back(take_notes());
  if (front_end_.format == Format::values)
    return front_end_.take(std::move(keys), std::exchange(drawing_, {}));
  write_json(out(), std::move(keys));
  out() << '\n';
}

Key notes_key(std::vector<std::string> notes) {
  const bool any = !notes.empty();
  return {"notes", only_if(any, std::move(notes)), "Remarks on the input or on the run"};
}

Key Call::take_notes() { return notes_key(std::exchange(notes_, {})); }

void Call::add_note(std::string_view message, bool doubts_input) {
  notes_.push_back(printable(message));
  front_end_.note(notes_.back(), doubts_input);
}

Exit Call::cut_short(std::string_view why) {
  note(why);
  cut_short_ = why;
  return Exit::stopped;
}

Exit Call::end_stream(Status status, std::string_view what) {
  if (status != Status::stopped) return Exit::answered;
  // The deadline and a stop request can still be seen. Only the memory limit leaves no trace.
  Watch watch(control_, "");
  if (!watch.stopped()) watch.run_out_of_memory();
  return cut_short(fmt::format("{} before the end of the {}", watch.stop_text(), what));
}

}  // namespace reckon::api
