// The writer against the known values of f, with the checker and the verifier as judges; and what it wrote,
// relabelled, cut short, shuffled and mutated.
#include "submarine/certificate/writer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <stop_token>

#include "harness.hpp"
#include "reckon/submarine/bounds.hpp"
#include "reckon/submarine/certificate.hpp"
#include "submarine/bounds/records.hpp"
#include "submarine/certificate/tree.hpp"
#include "support/random.hpp"

namespace reckon::submarine::certificate {
namespace {

struct Written : Report {
  std::string text;
};

// By the writer alone, with no look for a strategy first.
Written written(int n, int length, int m, const Control& control = {.threads = 1}, Shard shard = {}) {
  std::ostringstream out;
  Page page{out};
  Watch watch(control, "");
  const Report report = write_patterns(n, length, m, shard, page, watch);
  return {report, opening(2, n, length) + "split " + std::to_string(m) + "\n" + out.str() + "end"};
}

std::vector<std::string> shards(int n, int length, int m, int count) {
  std::vector<std::string> files;
  for (int index = 0; index < count; ++index) {
    std::ostringstream out;
    const SearchOptions options{.engine = m == 1 ? Engine::plain : Engine::split, .split = m == 1 ? 0 : m};
    const Decision decision = certify(n, length, out, options, Shard{index, count}, {.threads = 1});
    EXPECT_TRUE(decision.status == Status::shard && decision.result == Answer::unknown);
    files.push_back(out.str());
  }
  return files;
}

std::string relabelled(const std::string& text, int n, int length) {
  const std::size_t claim = text.find("claim");
  return text.substr(0, claim) + "claim " + std::to_string(n) + " " + std::to_string(length) +
         text.substr(text.find('\n', claim));
}

std::string sample(const std::string& name) {
  std::ifstream file("tests/samples/certificates/" + name + ".cert", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void expect_right_answer(int n, int length, int m) {
  SCOPED_TRACE(testing::Message() << "N " << n << ", L " << length << ", m " << m);
  const Written result = written(n, length, m);
  ASSERT_EQ(result.findings.witness.has_value(), length >= shortest[n]);
  if (result.findings.witness) {
    EXPECT_TRUE(verify(n, *result.findings.witness).wins);
    EXPECT_FALSE(accepted(result.text));
  } else {
    EXPECT_EQ(result.status, Status::complete);
    EXPECT_EQ(judged(result.text), refuted(n, length));
  }
}

TEST(CertificateWriter, AnswersEverySmallCaseWithEverySplit) {
  for (int n = 1; n <= 7; ++n) {
    for (int length = 0; length <= shortest[n] + 2; ++length) {
      for (int m = 1; m <= n; ++m) {
        if (m == 1 || can_split(n, m)) expect_right_answer(n, length, m);
      }
    }
  }
}

TEST(CertificateWriter, FindsWhereStrategiesBeginSlow) {
  for (const auto& [n, m] : {std::pair{8, 1}, {9, 1}, {10, 1}, {10, 2}, {10, 5}, {12, 3}, {14, 2}, {15, 3}}) {
    expect_right_answer(n, shortest[n] - 1, m);
    expect_right_answer(n, shortest[n], m);
  }
}

// The checker lists the cases in another way than the writer, and would lose its place in a tree if the two
// differed. So it must follow the tree all the way to the strategy, and stop only for lack of a further node.
TEST(CertificateWriter, LeadsTheCheckerToEachRecordedStrategySlow) {
  for (const auto& [n, m] :
       {std::pair{6, 2}, {10, 2}, {12, 3}, {14, 2}, {15, 3}, {18, 2}, {20, 4}, {21, 3}, {24, 3}}) {
    const Strategy& shots = records().at(n).shots;
    std::vector<int> pattern;
    std::string text = opening(2, n, std::ssize(shots)) + "split " + std::to_string(m) + " pattern";
    for (const Shot shot : shots) text += " " + std::to_string(pattern.emplace_back(shot % m));
    text += " :";
    const Control control;
    Watch watch(control, "");
    CoverLists lists(n / m, {}, SIZE_MAX, watch);
    exact::Pulse pulse([] { return false; });
    EXPECT_TRUE(verify(n, write_tree(m, pattern, lists, pulse, text).value()).wins);
    EXPECT_EQ(judged(text + " end"), "rejected: line 3: the tree is deeper than there are cosets") << n;
  }
}

TEST(CertificateWriter, HandlesTheLargestN) {
  for (const auto& [n, length] : {std::pair{64, 126}, {62, 62}, {60, 20}, {63, 66}}) {
    std::ostringstream out;
    EXPECT_EQ(certify(n, length, out).result, Answer::no);
    EXPECT_EQ(judged(out.str()), refuted(n, length));
  }
}

TEST(CertificateWriter, SplitsPastSixteenSlow) {
  const Written result = written(34, 40, 2);
  EXPECT_EQ(result.status, Status::complete);
  EXPECT_EQ(judged(result.text), "f(34) > 40");
}

// The first shard of a plain proof has all its text, so the checker searches the whole plane.
TEST(CertificateWriter, SearchesTheLargestPlaneSlow) {
  const Written result = written(64, 65, 1, {.threads = 1}, {.index = 0, .count = 50});
  EXPECT_EQ(result.status, Status::complete);
  EXPECT_EQ(judged(result.text), "f(64) > 65");
}

TEST(CertificateWriter, WritesTheSameOnAnyThreads) {
  EXPECT_EQ(written(12, 18, 3, {.threads = 4}).text, written(12, 18, 3).text);
}

TEST(CertificateWriter, ProvesAllThatBoundsSaysSlow) {
  for (int n = 1; n <= max_certified_n; n += n < 130 ? 1 : 87) {
    const Bounds known = bounds(n);
    if (n > 18 && known.lower_by == Method::record) continue;  // Those are for scripts/certificates.
    std::ostringstream out;
    const Certified result = certify(n, out);
    const reckon_check::Claim claim = checked({out.str()});
    EXPECT_EQ(std::tuple(claim.n, claim.length + 1, claim.upper), std::tuple(n, known.lower, known.upper));
    EXPECT_EQ(std::tuple(result.lower, result.upper, result.bytes),
              std::tuple(known.lower, known.upper, out.str().size()));
    EXPECT_EQ(claim.theorem.empty(), known.optimal) << n;
  }
}

TEST(CertificateWriter, StopsWithoutAProof) {
  std::stop_source source;
  source.request_stop();
  for (const Control& control : {Control{.stop = source.get_token()}, Control{.memory = 1000}}) {
    std::ostringstream out;
    EXPECT_EQ(certify(14, 23, out, {}, control).status, Status::stopped);
    EXPECT_FALSE(accepted(out.str()));
    EXPECT_EQ(certify(14, out, control).status, Status::stopped);
  }
}

TEST(CertificateWriter, ReportsAStreamThatFails) {
  std::ostringstream out;
  out.setstate(std::ios::badbit);
  EXPECT_THROW(certify(6, 9, out), FileError);
}

TEST(Shards, ProveTheClaimTogetherInAnyOrder) {
  for (const auto& [n, m, count] : {std::tuple{12, 3, 3}, {6, 3, 1}, {6, 3, 50}, {6, 1, 2}}) {
    std::vector<std::string> files = shards(n, shortest[n] - 1, m, count);
    std::ranges::reverse(files);
    EXPECT_EQ(judged_together(files), refuted(n, shortest[n] - 1));
  }
}

TEST(Shards, ThatAreMissingDoubledOrForeignAreRejected) {
  const std::vector<std::string> files = shards(12, 18, 3, 3);
  const auto with_last = [&](const std::string& last) { return judged_together({files[0], files[1], last}); };
  EXPECT_EQ(judged_together({files[0], files[1]}),
            "rejected: the number of files is 2, but this certificate has 3");
  EXPECT_EQ(with_last(files[0]), "rejected: shard 0 is given twice");
  EXPECT_EQ(with_last(shards(12, 17, 3, 3)[2]), "rejected: the shards are not all of one certificate");
  EXPECT_EQ(with_last(shards(12, 18, 3, 4)[2]),
            "rejected: the number of files is 3, but this certificate has 4");
  EXPECT_EQ(with_last(sample("v1-plain-6-9")),
            "rejected: the number of files is 3, but this certificate has 1");
  for (const std::string heading : {"claim 20 18 split 4", "claim 12 18 split 4", "claim 12 18 split 1"}) {
    EXPECT_EQ(with_last("reckon-certificate 2 " + heading + " shard 2 3 end"),
              "rejected: the shards are not all of one certificate");
  }
  // Headings that pass the audit do not help, since the checker goes through the patterns itself.
  std::string disguised = files[0];
  disguised.replace(disguised.find("shard 0"), 7, "shard 2");
  EXPECT_TRUE(with_last(disguised).starts_with("rejected: nothing refutes the pattern"));
}

struct Original {
  int n;
  std::string text;  // Claims that f(n) > shortest[n] - 1.
};

std::vector<Original> originals() {
  std::ostringstream both;
  certify(6, both);
  return {{6, sample("v1-plain-6-9")},
          {10, sample("v1-split-10-16")},
          {6, sample("v2-split-6-9")},
          {3, written(3, 4, 1).text},
          {6, written(6, 9, 1).text},
          {6, written(6, 9, 3).text},
          {6, both.str()},
          {10, written(10, 16, 2).text}};
}

TEST(Forgeries, ARelabelledClaimIsRejected) {
  for (const auto& [n, text] : originals()) {
    ASSERT_TRUE(accepted(relabelled(text, n, shortest[n] - 1)));
    for (int other = 1; other < std::ssize(shortest); ++other) {
      for (int length = shortest[other]; length < shortest[other] + 3; ++length) {
        EXPECT_FALSE(accepted(relabelled(text, other, length))) << n << " as " << other << ", " << length;
      }
    }
  }
}

TEST(Forgeries, EveryTruncationIsRejected) {
  for (const auto& [n, text] : originals()) {
    for (std::size_t size = 0; size < std::min<std::size_t>(text.size(), 3000); ++size) {
      EXPECT_FALSE(accepted(text.substr(0, size)));
    }
  }
}

void mutate(std::string& text, Random& random) {
  constexpr std::string_view alphabet = "gp..sr:0001112223456789  \n#";
  const std::size_t at = random.below(text.size());
  const std::size_t span = 1 + random.below(12);
  switch (random.below(5)) {
    case 0:
      text[at] = alphabet[random.below(alphabet.size())];
      break;
    case 1:
      text[at] = static_cast<char>(text[at] ^ (1 << random.below(8)));
      break;
    case 2:
      text.insert(at, 1, alphabet[random.below(alphabet.size())]);
      break;
    case 3:
      text.erase(at, span);
      break;
    default:
      text.insert(at, text.substr(random.below(text.size()), span));
  }
}

// A mutant may still be a proof, so the test is that whatever is accepted is true. Half of the mutants start
// from a false claim, which no other change may rescue. The claim itself is spared, since a far larger one
// could rightly take hours.
void expect_only_true_claims(int mutants) {
  Random random(4);
  int survivors = 0;
  for (const auto& [n, original] : originals()) {
    for (int i = 0; i < mutants / 8; ++i) {
      const std::string text = relabelled(original, n, shortest[n] - i % 2);
      const std::size_t heading = text.find('\n', text.find("claim")) + 1;
      std::string body = text.substr(heading);
      for (int changes = 1 + random.below(3); changes > 0 && !body.empty(); --changes) mutate(body, random);
      try {
        const reckon_check::Claim claim = checked({text.substr(0, heading) + body});
        ASSERT_TRUE(claim.length < shortest[n] && (claim.upper == 0 || claim.upper >= shortest[n])) << body;
        ++survivors;
      } catch (const reckon_check::Rejection&) {
        continue;  // As nearly every mutant should be.
      }
    }
  }
  EXPECT_GT(survivors, 0);
  EXPECT_LT(survivors, mutants / 10);
}

TEST(Forgeries, NoFalseMutantIsAccepted) { expect_only_true_claims(4000); }
TEST(Forgeries, NoFalseMutantOfManyIsAcceptedSlow) { expect_only_true_claims(40000); }

}  // namespace
}  // namespace reckon::submarine::certificate
