#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <functional>

namespace sandglyph::detail {

/// Stands in for a compiler's vector type, with a loop for each operator. A comparison sets all of a lane's bits or
/// none.
template <typename Lane, std::size_t Count>
struct PlainVector : std::array<Lane, Count> {
    friend PlainVector operator&(const PlainVector& a, const PlainVector& b) { return a.with(b, std::bit_and{}); }
    friend PlainVector operator|(const PlainVector& a, const PlainVector& b) { return a.with(b, std::bit_or{}); }
    friend PlainVector operator^(const PlainVector& a, const PlainVector& b) { return a.with(b, std::bit_xor{}); }
    friend PlainVector operator+(const PlainVector& a, const PlainVector& b) { return a.with(b, std::plus{}); }
    friend PlainVector operator-(const PlainVector& a, const PlainVector& b) { return a.with(b, std::minus{}); }
    friend PlainVector operator*(const PlainVector& a, const PlainVector& b) { return a.with(b, std::multiplies{}); }
    friend PlainVector operator>(const PlainVector& a, const PlainVector& b) {
        return a.with(b, [](Lane one, Lane other) { return one > other ? -1 : 0; });
    }
    friend PlainVector operator==(const PlainVector& a, const PlainVector& b) {
        return a.with(b, [](Lane one, Lane other) { return one == other ? -1 : 0; });
    }

    // A number stands for a vector that has it in every lane.
    PlainVector operator&(int number) const {
        return each([=](Lane lane) { return lane & number; });
    }
    PlainVector operator+(int number) const {
        return each([=](Lane lane) { return lane + number; });
    }
    PlainVector operator<<(int bits) const {
        return each([=](Lane lane) { return lane << bits; });
    }
    PlainVector operator>>(int bits) const {
        return each([=](Lane lane) { return lane >> bits; });
    }
    PlainVector operator~() const { return each(std::bit_not{}); }

    template <typename Operation>
    [[nodiscard]] PlainVector with(const PlainVector& other, Operation operation) const {
        PlainVector result;
        for (std::size_t i = 0; i < Count; ++i) result[i] = static_cast<Lane>(operation((*this)[i], other[i]));
        return result;
    }

    template <typename Operation>
    [[nodiscard]] PlainVector each(Operation operation) const {
        return with(*this, [&](Lane lane, Lane /*same*/) { return operation(lane); });
    }
};

}  // namespace sandglyph::detail
