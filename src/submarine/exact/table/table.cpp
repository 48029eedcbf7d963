// The m cosets of a column share out all L times, so one of them has at most L/m. Those small profiles are
// tested first. The smallest that passes then limits how large another coset can be, and the profiles up to
// that size are tested next. With two cosets there is no need: the larger is whatever the smaller leaves.
//
// The maps t -> u*t + c rename the directions, and so send a profile that passes to another. Only the
// greatest of each orbit is tested, in lexicographic order. That one has its largest count first. For a prime
// q a map can send any two directions to 0 and 1, so it has its second largest next, and the sieve need not
// see any others.
#include "submarine/exact/table/table.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cmath>
#include <map>
#include <mutex>
#include <numeric>
#include <ranges>

#include "submarine/exact/table/gap_sieve.hpp"
#include "submarine/exact/table/ring.hpp"
#include "support/arithmetic.hpp"
#include "support/parallel.hpp"

namespace reckon::submarine::exact {
namespace {

// Where the ring test does not apply, a search decides, once for each orbit of profiles.
class SearchedProfiles {
 public:
  SearchedProfiles(int q, const Cuts& cuts, Watch& watch) : plane_(q), cuts_(cuts), watch_(watch) {}

  bool passes(const Profile& profile) {
    const Profile least = least_image(profile).profile;
    std::unique_lock lock(mutex_);
    if (const auto known = answers_.find(least); known != answers_.end()) return known->second;
    lock.unlock();
    Pulse pulse([&] { return watch_.stopped(); });
    const bool answer = !watch_.reserve(96 + sizeof(int) * least.size()) ||
                        may_have_cover(least, *make_cover_search(plane_, cuts_), pulse);
    lock.lock();
    if (answers_.emplace(least, answer).second) nodes_ += pulse.nodes();
    return answer;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  Plane plane_;
  Cuts cuts_;
  Watch& watch_;
  std::mutex mutex_;
  std::map<Profile, bool> answers_;
  std::uint64_t nodes_ = 0;
};

class TableBuilder {
 public:
  TableBuilder(const Split& split, const Cuts& cuts, Watch& watch, ProfileTable& table)
      : split_(split),
        q_(split.q),
        is_prime_(prime_factors(q_) == std::vector{q_}),
        watch_(watch),
        table_(table) {
    table_.enough = 2 * q_ - 1;  // Every profile of this size passes the ring test.
    for (int r = 0; r < q_; ++r) {
      times_.push_back(times_congruent(r, q_, split.length));
      most_.push_back(std::min(times_.back(), table_.enough - 1));
    }
    if (!cuts.ring || !RingTest::applies_to(q_)) searched_.emplace(q_, cuts, watch);
    for (const int multiplier : cuts.symmetry ? units_mod(q_) : std::vector{1}) {
      for (int i = 0; i < (cuts.symmetry ? q_ * q_ : q_); ++i)
        maps_.push_back((multiplier * (i % q_) + i / q_) % q_);
    }
    if (cuts.symmetry) sorted_ = is_prime_ ? 2 : 1;
  }

  void build() {
    if (!choose_strides()) return watch_.run_out_of_memory();
    const GapSieve sieve(sorted_ > 0 ? Profile(q_, std::ranges::max(most_)) : most_,
                         searched_ ? 1 : prime_factors(q_).front(), sorted_);
    const int share = split_.length / split_.m;
    smallest_ = std::min(share + 1, table_.enough);
    list(sieve, q_, smallest_ - 1);
    // No coset has more than this, since the others need theirs.
    const int largest = split_.length - (split_.m - 1) * smallest_;
    table_.enough = std::min(table_.enough, std::max(largest, share) + 1);
    if (split_.m != 2) {
      // Only one coset of a column can be larger than this, and then the others are small, which is rare. So
      // little is lost if the largest profiles are allowed untested.
      const int second_largest = (split_.length - (split_.m - 2) * smallest_) / 2;
      while (table_.enough > std::max(second_largest, share) + 1 && is_too_many(table_.enough - 1))
        --table_.enough;
      list(sieve, std::max(share + 1, q_), table_.enough - 1);
    }
    sort_into_table();
    if (searched_) table_.nodes += searched_->nodes();
  }

 private:
  // Indices by their range, so that threads can sort a range each and nothing is left to merge.
  using Buckets = std::array<std::vector<std::uint64_t>, 64>;

  void sort_into_table() {
    std::vector<std::size_t> before{0};
    for (std::size_t bucket = 0; bucket < Buckets().size(); ++bucket) {
      before.push_back(before.back());
      for (const Buckets& found : found_) before.back() += found[bucket].size();
    }
    std::vector<std::uint64_t>& listed = table_.listed;
    listed.resize(before.back());
    const auto sort_bucket = [&](std::uint64_t bucket, unsigned /*thread*/) {
      auto end = listed.begin() + before[bucket];
      for (const Buckets& found : found_) end = std::ranges::copy(found[bucket], end).out;
      std::sort(listed.begin() + before[bucket], end);
    };
    if (!parallel_for(before.size() - 1, watch_, sort_bucket)) return;
    listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
    assert(std::ranges::is_sorted(listed));
  }

  // False if the indices would not fit in 64 bits.
  bool choose_strides() {
    table_.strides.assign(q_, 0);
    std::uint64_t stride = 1;
    for (const Cell& cell : std::views::reverse(split_.cells)) {
      const int residue = cell.direction % q_;
      if (table_.strides[residue] != 0) continue;
      table_.strides[residue] = stride;
      if (stride > UINT64_MAX / (most_[residue] + 1)) return false;
      stride *= most_[residue] + 1;
    }
    bucket_width_ = stride / Buckets().size() + 1;
    return true;
  }

  // Whether the profiles of one size would take minutes to sift, or hundreds of megabytes to hold. Each term
  // of the gap lets about one in q through.
  bool is_too_many(int size) const {
    std::vector<double> of_size(size + 1);
    of_size[0] = 1;
    for (const int most : most_) {
      for (int sum = size; sum > 0; --sum)
        of_size[sum] = std::reduce(&of_size[std::max(sum - most, 0)], &of_size[sum] + 1);
    }
    return of_size[size] > 1e12 || of_size[size] / std::pow(q_, 2 * q_ - 1 - size) > 4e6;
  }

  void list(const GapSieve& sieve, int least, int largest) {
    if (least > largest) return;
    std::atomic<int> next = 0;
    run_threads(std::min<unsigned>(watch_.threads(), sieve.parts()), watch_, [&](unsigned /*thread*/) {
      Pulse pulse([&] { return watch_.stopped_at(next, sieve.parts()); });
      Lister lister(*this, pulse);
      for (int part = next++; part < sieve.parts() && pulse.spend(1); part = next++)
        sieve.run(part, least, largest, pulse,
                  [&](const Profile& profile, int size) { lister.consider(profile, size); });
      if (watch_.stopped()) return;
      const std::lock_guard lock(mutex_);
      found_.push_back(std::move(lister.found));
      table_.nodes += pulse.nodes();
      table_.bytes += lister.bytes;
      smallest_ = std::min(smallest_, lister.smallest);
    });
  }

  // What one thread finds.
  struct Lister {
    Lister(TableBuilder& owner, Pulse& own_pulse)
        : builder(owner), pulse(own_pulse), q(owner.q_), image(q), rest(q) {
      if (!builder.searched_) ring.emplace(q), ring_for_rest.emplace(q);
    }

    // Takes a profile that has the gap. For a prime that is the whole ring test.
    void consider(const Profile& profile, int size) {
      assert(size == std::reduce(profile.begin(), profile.end()) && size >= q);
      const std::vector<std::uint8_t>& maps = builder.maps_;
      for (std::size_t map = 0; map < maps.size(); map += q) {
        int d = 0;
        while (d < q && profile[maps[map + d]] == profile[d]) ++d;
        if (d < q && profile[maps[map + d]] > profile[d]) return;
      }
      if ((!ring || !builder.is_prime_) && !passes(ring, profile)) return;
      assert(passes(ring, profile));
      for (std::size_t map = 0; map < maps.size() && pulse.spend(1000); map += q) {
        int excess = 0;
        for (int d = 0; d < q; ++d)
          excess = std::max(excess, (image[d] = profile[maps[map + d]]) - builder.most_[d]);
        if (excess == 0) admit(image, size);
      }
    }

    void admit(const Profile& profile, int size) {
      const int rest_size = builder.split_.length - size;
      if (builder.split_.m == 2 && rest_size < builder.table_.enough) {
        std::ranges::transform(builder.times_, profile, rest.begin(), std::minus());
        assert(rest_size >= size && std::ranges::min(rest) >= 0);
        if (!passes(ring_for_rest, rest)) return;
        if (rest_size > size) add(rest);  // If it has the same size, it is admitted in its own turn.
      }
      add(profile);
      smallest = std::min(smallest, size);
    }

    bool passes(std::optional<RingTest>& test, const Profile& profile) const {
      return test ? test->passes(profile) : builder.searched_->passes(profile);
    }

    // There is room for the list to grow, and for its copy in the table.
    void add(const Profile& profile) {
      assert(std::ranges::equal(profile, builder.most_, std::less_equal()));  // Or two would have one index.
      constexpr std::uint64_t batch = 256, batch_bytes = 4 * batch * sizeof(std::uint64_t);
      if (added++ % batch == 0) {
        if (!builder.watch_.reserve(batch_bytes)) return;
        bytes += batch_bytes;
      }
      const std::uint64_t index = builder.table_.index_of(profile);
      found[index / builder.bucket_width_].push_back(index);
    }

    TableBuilder& builder;
    Pulse& pulse;
    int q;
    std::optional<RingTest> ring, ring_for_rest;
    Profile image, rest;
    Buckets found;
    std::uint64_t added = 0, bytes = 0;
    int smallest = INT32_MAX;
  };

  const Split& split_;
  int q_;
  bool is_prime_;
  std::vector<std::uint8_t> maps_;  // One after another, each as the images of the q directions.
  int sorted_ = 0;  // How many of the first counts are the largest, in the greatest of an orbit.
  Watch& watch_;
  ProfileTable& table_;
  Profile times_, most_;  // By residue: all the times, and the most that a listed profile has.
  std::optional<SearchedProfiles> searched_;
  std::mutex mutex_;
  std::vector<Buckets> found_;  // By each thread.
  std::uint64_t bucket_width_ = 1;
  int smallest_ = 0;  // No coset has fewer lines.
};

}  // namespace

std::optional<ProfileTable> ProfileTable::build(const Split& split, const Cuts& cuts, Watch& watch,
                                                TableStore* store) {
  if (auto stored = store != nullptr ? store->load(split, watch) : std::nullopt) return stored;
  ProfileTable table;
  const double start = watch.seconds();
  if (cuts.table) TableBuilder(split, cuts, watch, table).build();
  if (watch.stopped()) return std::nullopt;
  if (store != nullptr) store->offer(split, table, watch.seconds() - start);
  return table;
}

bool ProfileTable::allows(const Profile& profile) const {
  return std::reduce(profile.begin(), profile.end()) >= enough ||
         std::ranges::binary_search(listed, index_of(profile));
}

std::uint64_t ProfileTable::index_of(const Profile& profile) const {
  assert(profile.size() == strides.size());
  return std::transform_reduce(profile.begin(), profile.end(), strides.begin(), std::uint64_t{0});
}

}  // namespace reckon::submarine::exact
