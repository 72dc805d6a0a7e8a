#include "show/itinerary.hpp"

#include "options/names.hpp"

#include <numeric>

namespace player {

using namespace sandglyph;
using namespace sandglyph::detail;

Deck::Deck(std::size_t count, bool shuffled) : cards_(count), shuffled_{shuffled} {
    std::iota(cards_.begin(), cards_.end(), 0);
}

std::size_t Deck::deal(std::mt19937_64& chance) {
    if (shuffled_ && dealt_ % cards_.size() == 0) {
        const std::size_t last = cards_.back();
        std::shuffle(cards_.begin(), cards_.end(), chance);
        if (dealt_ > 0 && cards_.front() == last) std::swap(cards_.front(), cards_.back());
    }
    return cards_[dealt_++ % cards_.size()];
}

Itinerary::Itinerary(std::size_t slides, Preset preset, Shuffle shuffle, std::uint64_t seed)
    : chance_{seed},
      slides_{slides, shuffle.slides},
      presets_{names_of(preset).size(), true},
      keeps_preset_{!shuffle.presets},
      last_{.preset = preset, .place = {0.5F, 0.5F}} {}

Stop Itinerary::next() {
    // Along both ways, since a slide may fill one of them.
    const auto away_from = [&](float share) {
        const float next = share + std::uniform_real_distribution{0.25F, 0.75F}(chance_);
        return next - std::floor(next);
    };
    last_ = {slides_.deal(chance_),
             keeps_preset_ ? last_.preset : static_cast<Preset>(presets_.deal(chance_)),
             {away_from(last_.place.x), away_from(last_.place.y)},
             chance_()};
    return last_;
}

}  // namespace player
