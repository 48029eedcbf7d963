#include "submarine/certificate/tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <iterator>
#include <numeric>
#include <set>

#include "submarine/exact/covers/prime_covers.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine::certificate {
namespace {

using exact::only;
using exact::ShotSet;
using Cover = exact::LineSet<max_q>;
using Lanes = exact::Lanes<max_q>;
using Map = exact::CoverSymmetries<max_q>::Map;

// The shots mod q of the times j, j + q, j + 2q, ..., which are the layer j, as far as they are settled.
using LayerShots = std::string;
constexpr char unsettled = max_q;

struct Coset {
  int number = 0;
  int size = 0;
  exact::Profile profile;
  double steps = 0;                     // To list its covers, where that is done by algebra and takes long.
  std::vector<std::vector<int>> times;  // By layer, each as its place in the layer.
  exact::ListView<max_q> view;          // Fetched on first use.
};

// A node of the tree.
struct Branch {
  Branch* parent = nullptr;
  int covered = -1;                             // The coset that its parent named.
  std::vector<Map> group;                       // The symmetries that fix each cover so far.
  std::vector<std::vector<LayerShots>> layers;  // Every way in which each layer can fire the covers so far.
  std::vector<std::optional<std::vector<const Cover*>>> candidates;  // By coset, made on first use.
};

// What the times that hit a coset in one layer can still fire: for each way to settle the layer, a salvo with
// the shots that are settled, and room for one more at each other time.
using Salvos = std::vector<exact::Salvo>;

bool can_fire(const Salvos& salvos, ShotSet shots) {
  return std::ranges::any_of(
      salvos, [&](const exact::Salvo& salvo) { return std::popcount(shots | salvo.required) <= salvo.size; });
}

struct Choice {
  int coset = -1;
  std::vector<Cover> cases;
};

// Listing all covers pays for the smaller cosets, whose profiles recur. From q = 9, each further line makes
// a list many times dearer.
int largest_listed(int m, int q, int length) { return q <= 8 ? ceil_div(length, m) : length / m; }

constexpr std::size_t few_cases = 50;
constexpr int large_q = 11;

class TreeWriter {
 public:
  TreeWriter(int m, std::span<const int> pattern, CoverLists& lists, exact::Pulse& pulse, std::string& text)
      : m_(m), q_(lists.plane().n), pattern_(pattern), lists_(lists), pulse_(pulse), text_(text) {
    for (int number = 0; number < m * m; ++number) {
      Coset& coset =
          cosets_.emplace_back(Coset{.number = number, .times = std::vector<std::vector<int>>(q_)});
      for (int t = 0; t < std::ssize(pattern); ++t) {
        if ((number % m + number / m * t) % m != pattern[t]) continue;
        coset.times[t % q_].push_back(t / q_);
        ++coset.size;
      }
      for (const std::vector<int>& times : coset.times) coset.profile.push_back(std::ssize(times));
      if (q_ >= large_q) coset.steps = exact::prime_cover_steps(coset.profile).value_or(0);
    }
    std::ranges::stable_sort(cosets_, {},
                             [](const Coset& coset) { return std::pair(coset.size, coset.steps); });
  }

  std::optional<Strategy> run() {
    const LayerShots nothing(pattern_.size() / q_ + 1, unsettled);
    Branch root{.group = lists_.symmetries().whole_group(), .layers = std::vector(q_, std::vector{nothing})};
    return write(root);
  }

 private:
  std::optional<Strategy> write(Branch& branch) {
    if (!pulse_.beat()) throw Interrupted{};
    branch.candidates.resize(cosets_.size());
    std::vector<int> uncovered(cosets_.size());
    std::iota(uncovered.begin(), uncovered.end(), 0);
    for (const Branch* above = &branch; above != nullptr; above = above->parent)
      std::erase(uncovered, above->covered);
    if (uncovered.empty()) return strategy(branch);

    Choice choice =
        is_listed(uncovered[0]) ? choose_listed(branch, uncovered) : choose_by_search(branch, uncovered);
    text_ += ' ' + std::to_string(cosets_[choice.coset].number);
    std::ranges::sort(choice.cases, {}, [](const Cover& cover) {
      std::array<unsigned, max_q> by_direction{};
      for (int d = 0; d < max_q; ++d) by_direction[d] = Lanes::get(cover, d);
      return by_direction;
    });
    for (const Cover& cover : choice.cases) {
      Branch next{&branch, choice.coset, branch.group, layers_with(branch, choice.coset, cover)};
      std::erase_if(next.group, [&](const Map& map) { return std::is_neq(compare_image(map, cover)); });
      if (auto shots = write(next)) return shots;
    }
    return std::nullopt;
  }

  bool is_listed(int coset) const { return cosets_[coset].size <= listed_; }

  std::strong_ordering compare_image(const Map& map, const Cover& cover) const {
    const auto& symmetries = lists_.symmetries();
    return symmetries.compare_image(map, symmetries.last_level(), cover, symmetries.in_order());
  }

  bool is_least(const Branch& branch, const Cover& cover) const {
    return std::none_of(branch.group.begin() + 1, branch.group.end(),
                        [&](const Map& map) { return std::is_lt(compare_image(map, cover)); });
  }

  // A larger coset has a far longer list, so it is not looked at from the root, nor when few cases are left.
  Choice choose_listed(Branch& branch, const std::vector<int>& uncovered) {
    int best = uncovered[0];
    for (const int coset : uncovered) {
      const std::size_t fewest = candidates(branch, best).size();
      const bool larger = cosets_[coset].size > cosets_[best].size;
      if (fewest == 0 || !is_listed(coset)) break;
      if (larger && (branch.parent == nullptr || fewest <= few_cases)) break;
      if (candidates(branch, coset).size() < fewest) best = coset;
    }
    Choice choice{best, {}};
    for (const Cover* listed : candidates(branch, best)) {
      Cover cover{};
      for (int lane = 0; lane < q_; ++lane)
        Lanes::add(cover, cosets_[best].view.residues[lane], Lanes::get(*listed, lane));
      if (is_least(branch, cover)) choice.cases.push_back(cover);
    }
    return choice;
  }

  // Gives each coset a number of nodes, and more in each round, until one has found all of its covers. In a
  // large plane each free time makes a search several times as long, so the coset with the fewest is the one.
  Choice choose_by_search(const Branch& branch, const std::vector<int>& uncovered) {
    if (q_ >= large_q) {
      const int coset = std::ranges::min(uncovered, {}, [&](int each) {
        int free = 0;
        for (const Salvos& layer : salvos(branch, each))
          free += layer[0].size - std::popcount(layer[0].required);
        return free;
      });
      return {coset, search_cases(branch, coset, UINT64_MAX).value()};
    }
    Choice best;
    for (std::uint64_t nodes = 1024; best.coset < 0; nodes *= 4) {
      for (const int coset : uncovered) {
        auto cases = search_cases(branch, coset, nodes);
        if (cases && (best.coset < 0 || cases->size() < best.cases.size())) best = {coset, std::move(*cases)};
        if (best.coset >= 0 && best.cases.empty()) break;
      }
    }
    return best;
  }

  // Gives nothing if the nodes run out.
  std::optional<std::vector<Cover>> search_cases(const Branch& branch, int coset, std::uint64_t most_nodes) {
    if (!search_) search_ = exact::make_cover_search(lists_.plane(), {});
    exact::Pulse budget([&] { return !pulse_.ask() || budget.nodes() >= most_nodes; });
    std::set<Cover> cases;
    const bool whole = add_cases(branch, salvos(branch, coset), budget, cases);
    if (!pulse_.beat()) throw Interrupted{};
    return whole ? std::optional(std::vector(cases.begin(), cases.end())) : std::nullopt;
  }

  // The cover search takes the lines that every salvo of a layer requires, and leaves the other times free.
  // What it finds is then held against the salvos themselves. In a large plane it needs all the lines that it
  // can get, so there it takes one salvo of each layer at a time.
  bool add_cases(const Branch& branch, std::vector<Salvos> layers, exact::Pulse& budget,
                 std::set<Cover>& cases) {
    std::vector<ShotSet> fired(q_, ~ShotSet{0});
    std::vector<int> free(q_);
    for (int d = 0; d < q_; ++d) {
      if (q_ >= large_q && layers[d].size() > 1) {
        return std::ranges::all_of(Salvos(layers[d]), [&](const exact::Salvo& salvo) {
          layers[d] = {salvo};
          return add_cases(branch, layers, budget, cases);
        });
      }
      for (const exact::Salvo& salvo : layers[d])
        fired[d] &= salvo.required, free[d] = std::max(free[d], salvo.size);
      free[d] -= std::popcount(fired[d]);
    }
    return exact::for_each_minimal_cover(fired, free, *search_, budget, [&](auto lines) {
      Cover cover{};
      for (int d = 0; d < q_; ++d) {
        if (!can_fire(layers[d], lines[d])) return true;
        Lanes::add(cover, d, lines[d]);
      }
      if (is_least(branch, cover)) cases.insert(cover);
      return true;
    });
  }

  // The covers in the coset's list that it can still fire.
  const std::vector<const Cover*>& candidates(Branch& branch, int coset) {
    if (branch.candidates[coset]) return *branch.candidates[coset];
    std::vector<const Cover*>& kept = branch.candidates[coset].emplace();
    exact::ListView<max_q>& view = cosets_[coset].view;
    if (branch.parent == nullptr) {
      view = lists_.of(cosets_[coset].profile);
      if (view.list == nullptr) throw Interrupted{};
      for (const Cover& cover : view.list->covers()) kept.push_back(&cover);
      return kept;
    }
    const std::vector<const Cover*>& earlier = candidates(*branch.parent, coset);
    const std::vector<Salvos> now = salvos(branch, coset);
    std::ranges::copy_if(earlier, std::back_inserter(kept), [&](const Cover* cover) {
      for (int lane = 0; lane < q_; ++lane) {
        if (!can_fire(now[view.residues[lane]], Lanes::get(*cover, lane))) return false;
      }
      return true;
    });
    return kept;
  }

  // The shots that are settled at some times of a layer, with room for one more at each that is not.
  static exact::Salvo settled_at(const LayerShots& shots, const std::vector<int>& times) {
    exact::Salvo salvo;
    for (const int place : times) {
      if (shots[place] == unsettled || (salvo.required & only(shots[place])) == 0) ++salvo.size;
      if (shots[place] != unsettled) salvo.required |= only(shots[place]);
    }
    return salvo;
  }

  std::vector<Salvos> salvos(const Branch& branch, int coset) const {
    std::vector<Salvos> all(q_);
    for (int j = 0; j < q_; ++j) {
      assert(!branch.layers[j].empty());  // Each case could be fired.
      for (const LayerShots& shots : branch.layers[j]) {
        const exact::Salvo salvo = settled_at(shots, cosets_[coset].times[j]);
        if (std::ranges::count(all[j], salvo) == 0) all[j].push_back(salvo);
      }
    }
    return all;
  }

  // Settles one line of the cover after another, at each time that is free for it.
  std::vector<std::vector<LayerShots>> layers_with(const Branch& branch, int coset,
                                                   const Cover& cover) const {
    std::vector<std::vector<LayerShots>> layers = branch.layers;
    std::vector<LayerShots> more;
    for (int j = 0; j < q_; ++j) {
      const std::vector<int>& times = cosets_[coset].times[j];
      for (unsigned rest = Lanes::get(cover, j); rest != 0; rest &= rest - 1) {
        const int shot = std::countr_zero(rest);
        more.clear();
        for (const LayerShots& shots : layers[j]) {
          const bool fired = (settled_at(shots, times).required & only(shot)) != 0;
          if (fired) more.push_back(shots);
          for (const int place : times) {
            if (!fired && shots[place] == unsettled)
              more.emplace_back(shots)[place] = static_cast<char>(shot);
          }
        }
        layers[j].swap(more);
      }
    }
    return layers;
  }

  // Every coset is covered. Each shot follows from its residues mod m and mod q.
  Strategy strategy(const Branch& branch) const {
    Strategy shots;
    for (int t = 0; t < std::ssize(pattern_); ++t) {
      int shot = branch.layers[t % q_].front()[t / q_] % q_;
      while (shot % m_ != pattern_[t]) shot += q_;
      shots.push_back(shot);
    }
    return shots;
  }

  int m_, q_;
  std::span<const int> pattern_;
  CoverLists& lists_;
  std::unique_ptr<exact::CoverSearch> search_;
  exact::Pulse& pulse_;
  std::string& text_;
  int listed_ = largest_listed(m_, q_, std::ssize(pattern_));
  std::vector<Coset> cosets_;  // The smallest first.
};

}  // namespace

std::optional<Strategy> write_tree(int m, std::span<const int> pattern, CoverLists& lists,
                                   exact::Pulse& pulse, std::string& text) {
  return TreeWriter(m, pattern, lists, pulse, text).run();
}

}  // namespace reckon::submarine::certificate
