// reckon-check FILE: exits 0 and prints the claim that the certificate proves, or exits 1.

#include <cerrno>
#include <cstring>
#include <exception>
#include <fstream>
#include <iostream>
#include <string>

#include "check.hpp"

namespace {

constexpr const char* usage =
    "Usage: reckon-check FILE\n"
    "Checks a certificate from `reckon submarine decide N L --certificate FILE`. FILE may be - for\n"
    "standard input. Exits 0 and prints the claim that is proved, or exits 1 and says why not.\n"
    "\n"
    "Example:\n"
    "  reckon submarine decide 12 18 --certificate f12.cert && reckon-check f12.cert\n";

reckon_check::Claim check_file(const std::string& path) {
  if (path == "-") return reckon_check::check(std::cin);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw reckon_check::Rejection(std::strerror(errno));
  return reckon_check::check(file);
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  if (argc != 2) {
    std::cerr << "reckon-check: give one certificate file, or --help\n";
    return 2;
  }
  const std::string path = argv[1];
  if (path == "--help" || path == "-h") {
    std::cout << usage;
    return 0;
  }
  try {
    const reckon_check::Claim claim = check_file(path);
    std::cout << "checked " << claim.nodes << " nodes and " << claim.lemmas << " lemmas\n"
              << "f(" << claim.n << ") > " << claim.length << '\n';
    return std::cout.flush() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "reckon-check: " << path << ": not accepted: " << error.what() << '\n';
    return 1;
  }
}
