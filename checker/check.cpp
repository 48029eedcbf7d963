// The outline of a certificate:
//
//     reckon-certificate 1
//     claim N L
//     split M                 only in a split proof
//     lemma COUNT... TREE     any number of them, only in a split proof
//     proof TREE
//     end
//
// The problem of the last tree is derived from N, L and M alone.

#include "check.hpp"

#include <vector>

#include "reader.hpp"
#include "table.hpp"
#include "tree.hpp"

namespace reckon_check {
namespace {

constexpr int max_n = 64;
constexpr int max_length = 512;  // also bounds the depth of the recursion

// How many of the times 0, 1, ..., length - 1 lie in each residue class.
std::vector<int> times_by_direction(int length, int modulus) {
  std::vector<int> count(modulus);
  for (int t = 0; t < length; ++t) ++count[t % modulus];
  return count;
}

// A lemma says that a profile is hopeless. Its tree is a plain proof in the small plane.
void check_lemma(Reader& reader, int q, Table& table, Claim& claim) {
  reader.word("lemma");
  std::vector<int> profile(q);
  int spare = claim.length;
  for (int& count : profile) {
    count = reader.number("a number of lines", 0, spare);
    spare -= count;
  }
  claim.nodes += check_tree(reader, {q, 1, q, profile, nullptr});
  table.add_hopeless(profile);
  ++claim.lemmas;
}

// Without a table, m is N and this is a plain proof.
void check_proof(Reader& reader, int m, Table* table, Claim& claim) {
  reader.word("proof");
  claim.nodes += check_tree(reader, {claim.n, 1, m, times_by_direction(claim.length, claim.n), table});
}

void check_split_proof(Reader& reader, Claim& claim) {
  reader.word("split");
  const int m = reader.number("a coarse modulus", 2, max_n);
  reader.require(m < claim.n && claim.n % m == 0, "the coarse modulus is no proper divisor of N");
  const int q = claim.n / m;
  Table table(times_by_direction(claim.length, q));
  while (reader.peek() == 'l') check_lemma(reader, q, table, claim);
  table.close_downwards();
  check_proof(reader, m, &table, claim);
}

}  // namespace

Claim check(std::istream& in) {
  Reader reader(in);
  reader.word("reckon-certificate");
  reader.require(reader.number("a version", 1, 1000) == 1, "this checker reads only version 1");
  reader.word("claim");
  Claim claim;
  claim.n = reader.number("N", 1, max_n);
  claim.length = reader.number("L", 0, max_length);
  if (reader.peek() == 's') {
    check_split_proof(reader, claim);
  } else {
    check_proof(reader, claim.n, nullptr, claim);
  }
  reader.word("end");
  reader.require(reader.at_end(), "text follows the end of the proof");
  return claim;
}

}  // namespace reckon_check
