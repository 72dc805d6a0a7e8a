#pragma once

#include "base/plane.hpp"

#include <cstddef>
#include <utility>

namespace sandglyph::detail {

/// The grains that stand in the word.
class Word {
public:
    /// Starts whole. `colours` is transparent where the word has no grain.
    Word(Plane<Colour> colours, std::size_t grains)
        : whole_{std::move(colours)}, standing_{whole_}, grains_{grains}, count_{grains} {}

    [[nodiscard]] const Plane<Colour>& whole() const { return whole_; }
    [[nodiscard]] const Plane<Colour>& standing() const { return standing_; }
    [[nodiscard]] std::size_t count() const { return count_; }

    Colour take(Point cell) {
        --count_;
        return std::exchange(standing_[cell], transparent);
    }

    void put_back(Point cell) {
        ++count_;
        standing_[cell] = whole_[cell];
    }

    void make_whole() {
        if (std::exchange(count_, grains_) != grains_) standing_ = whole_;
    }

private:
    Plane<Colour> whole_;
    Plane<Colour> standing_;
    std::size_t grains_;
    std::size_t count_;
};

}  // namespace sandglyph::detail
