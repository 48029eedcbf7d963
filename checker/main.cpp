// reckon-check FILE...: prints the claim that each certificate proves, or says why it proves nothing.

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "check.hpp"

#ifndef RECKON_VERSION
#define RECKON_VERSION "built by itself"
#endif

namespace {

using reckon_check::Checker;
using reckon_check::Claim;
using reckon_check::Meter;
using reckon_check::Rejection;

constexpr const char* usage =
    "Usage: reckon-check FILE...\n"
    "Checks certificates from `reckon submarine certify` or `decide --certificate`, and prints the claim "
    "that\n"
    "each proves. Give all the shards of a certificate together. FILE may be - for standard input.\n"
    "\n"
    "Exit codes: 0 if every claim is proved; 1 if one is not, with the reason; 2 for bad usage or a failed\n"
    "write; 3 if memory runs out, which says nothing about the certificate.\n"
    "\n"
    "Example:\n"
    "  reckon submarine certify 12 -o f12.cert && reckon-check f12.cert\n";

// Replaces the line of progress, if there is a terminal to show it.
void show(const std::string& progress) {
  if (isatty(STDERR_FILENO) != 0) std::fputs(("\r\033[K" + progress).c_str(), stderr);
}

void show_steps(const Meter& meter) {
  show(meter.stage + (": " + std::to_string(meter.steps / 1'000'000)) + " million steps");
}

int fail(int code, const std::string& message) {
  show("");
  std::cerr << "reckon-check: " << message << '\n';
  return code;
}

// One file, or all the shards that make one claim.
struct Certificate {
  Certificate(const Claim& heading, int files) : claim(heading), checker(files) {}

  Claim claim;
  Checker checker;
  std::atomic<bool> rejected = false;
};

class Files {
 public:
  explicit Files(const std::vector<std::string>& paths)
      : paths_(paths), errors_(paths.size()), owners_(paths.size()) {}

  // Each thread takes the next file that is unread.
  void read_all() {
    std::atomic<std::size_t> next = 0;
    const auto read_some = [&] {
      for (std::size_t file = next++; file < paths_.size(); file = next++) read(file);
    };
    const bool piped = std::ranges::count(paths_, "-") > 0;
    const std::size_t threads =
        piped ? 1 : std::min<std::size_t>(std::thread::hardware_concurrency(), paths_.size());
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) others.push_back(std::async(read_some));
    read_some();
    for (std::future<void>& other : others) other.get();
  }

  // Gives the verdicts in the order of the files, and returns the exit code.
  int conclude_all() {
    int code = 0;
    std::set<const Certificate*> seen;
    for (std::size_t file = 0; file < paths_.size(); ++file) {
      Certificate* certificate = owners_[file];
      try {
        if (!errors_[file].empty()) throw Rejection(errors_[file]);
        if (!certificate->rejected && seen.insert(certificate).second) conclude(*certificate, paths_[file]);
      } catch (const Rejection& rejection) {
        code = fail(1, "not accepted: " + paths_[file] + ": " + rejection.what());
      }
    }
    return code;
  }

 private:
  void read(std::size_t file) try {
    std::ifstream opened;
    if (paths_[file] != "-") opened.open(paths_[file], std::ios::binary);
    if (!opened) throw Rejection(std::generic_category().message(errno));
    Meter meter{show_steps};
    Checker::read(paths_[file] == "-" ? std::cin : opened, meter,
                  [&](const Claim& claim) -> Checker& { return assign(file, claim).checker; });
  } catch (const std::runtime_error& error) {
    errors_[file] = error.what();
    if (owners_[file] != nullptr) owners_[file]->rejected = true;
  }

  // A certificate with more shards than there are files is rejected by its checker at once.
  Certificate& assign(std::size_t file, const Claim& claim) {
    const std::lock_guard lock(mutex_);
    for (auto& [first_file, known] : certificates_) {
      if (claim.shards > 1 && known.claim == claim) return *(owners_[file] = &known);
    }
    const int files = std::min(claim.shards, static_cast<int>(paths_.size()));
    return *(owners_[file] = &certificates_.try_emplace(file, claim, files).first->second);
  }

  // A claim stands on one line with whatever it assumes, so that it cannot be quoted without.
  void conclude(Certificate& certificate, const std::string& path) const {
    Meter meter{show_steps};
    const Claim claim = certificate.checker.conclude(meter);
    show("");
    if (claim.shards < std::ssize(paths_)) {
      std::cout << path << ": ";
    } else if (claim.split != 0) {
      std::cout << "patterns of shots mod " << claim.split
                << " that the ring test does not rule out: " << certificate.checker.patterns() << '\n';
    }
    std::cout << to_string(claim);
    if (!claim.theorem.empty()) {
      const bool searched = claim.theorem.starts_with("weights") || claim.theorem.starts_with("rainbow") ||
                            claim.theorem.starts_with("equality");
      std::cout << ", assuming the theorem \"" << claim.theorem << "\", which Coq has checked"
                << (searched ? " for the bounds in the records" : "");
    }
    std::cout << '\n' << std::flush;
  }

  const std::vector<std::string>& paths_;
  std::vector<std::string> errors_;   // For each file, why it was rejected.
  std::vector<Certificate*> owners_;  // For each file, once its heading has been read.
  std::mutex mutex_;
  std::map<std::size_t, Certificate> certificates_;
};

int run(const std::vector<std::string>& words) {
  const auto has = [&](const char* flag) { return std::ranges::count(words, flag) > 0; };
  if (words.empty()) return fail(2, "give the files of one or more certificates, or --help");
  if (has("--help") || has("-h") || has("--version")) {
    std::cout << (has("--version") ? "reckon-check " RECKON_VERSION "\n" : usage);
    return 0;
  }
  for (const std::string& word : words) {
    if (word.starts_with("--")) return fail(2, "there is no option " + word + "; see --help");
  }
  Files files(words);
  files.read_all();
  return files.conclude_all();
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  const int code = run({argv + 1, argv + argc});
  return std::cout.flush() ? code : fail(2, "cannot write to standard output");
} catch (const std::bad_alloc&) {
  return fail(3, "out of memory before the check was finished; this says nothing about the certificate");
} catch (const std::exception& error) {
  return fail(1, std::string("not accepted: ") + error.what());
}
