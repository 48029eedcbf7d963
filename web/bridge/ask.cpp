// The one function that the worker calls. src/library/messages.ts describes the replies.
#include <cstdlib>
#include <memory>
#include <new>

#include "api/in_memory.hpp"
#include "api/json.hpp"
#include "verbs.hpp"

/// Defined in reply.js.
extern "C" void send_to_page(const char* json);

namespace reckon::web {
namespace {

void reply(const char* kind, const api::Object& keys = {}) {
  send_to_page(api::to_json(api::joined(api::Object{{"kind", kind}}, keys)).c_str());
}

const api::Verb& verb_named(std::string_view command) {
  static const auto groups = page_groups();
  for (const api::Group& group : groups) {
    for (const api::Verb& verb : group.verbs()) {
      if (command == group.name + " " + verb.name) return verb;
    }
  }
  throw InputError(fmt::format("{} is not a verb of the playground", quote(command)));
}

// The page takes no options from its user, so src/library/words.ts finds this mark and drops the advice.
std::string marked(const Option& option) { return fmt::format("\x1f{}", option.name); }

void answer(std::string_view command, std::string_view request) {
  spell_options_as({marked, ", "});
  const api::Listeners listeners{.progress =
                                     [](const Progress& now) {
                                       reply("progress", {{"task", now.task}, {"share", now.share}});
                                     },
                                 .result =
                                     [](const api::Object& result) {
                                       reply("result", {{"result", result}});
                                     }};
  try {
    api::run_in_memory(verb_named(command), api::parse_request(request), listeners);
    reply("done");
  } catch (const std::bad_alloc&) {
    reply("refused", {{"message", "the search ran out of memory"}});
  } catch (const std::exception& error) {
    reply("refused", {{"message", error.what()}});
  }
}

}  // namespace
}  // namespace reckon::web

/// Takes over two strings from malloc.
extern "C" void reckon_ask(char* command, char* request) {
  using Owned = std::unique_ptr<char, decltype(&std::free)>;
  reckon::web::answer(Owned(command, std::free).get(), Owned(request, std::free).get());
}
