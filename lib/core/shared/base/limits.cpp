#include "base/limits.hpp"

#include "base/rects.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cmath>
#include <cstdio>

namespace sandglyph::detail {

std::string format_number(double number) {
    // A stream or to_chars would each add about 100 kB of libc++ to the web's element.
    std::array<char, 32> written{};
    std::snprintf(written.data(), written.size(), "%g", number);
    std::string text{written.data()};
    // The locale chooses the decimal point, which may take several bytes.
    const std::size_t point = text.find_first_not_of("0123456789+-einfa");
    return point == std::string::npos ? text
                                      : text.replace(point, text.find_first_of("0123456789", point) - point, ".");
}

std::string format_range(Range range) {
    return format_number(range.min) + " to " + format_number(range.max);
}

void check_range(double number, Range range, std::string_view label) {
    // Most options are floats, and 0.01F is just below 0.01.
    constexpr double slack = 1e-7;
    if (number >= range.min - slack * std::abs(range.min) && number <= range.max * (1 + slack)) return;
    throw Error{std::string{label} + ": " + format_number(number) + " is out of range (" + format_range(range) + ")"};
}

std::string format_size(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

void check_canvas(Size canvas) {
    const auto throw_invalid = [&](const std::string& cause) {
        throw Error{"the size " + format_size(canvas) + " " + cause};
    };
    if (canvas.width < 1 || canvas.height < 1) throw_invalid("is empty: each side must be at least 1");
    if (canvas.width > max_side || canvas.height > max_side) {
        throw_invalid("is past the limit of " + std::to_string(max_side) + " a side");
    }
    if (area_of(rect_of(canvas)) > max_cells)
        throw_invalid("is past the limit of " + std::to_string(max_cells) + " pixels");
}

void check_corners(Rect area) {
    if (area.right >= area.left && area.bottom >= area.top) return;
    throw Error{
        "a rectangle's corners are the wrong way round: a sandglyph::Rect is {left, top, right, bottom}, and an "
        "sf::Rect has a size that is not negative"};
}

void check_box(Size size, int depth) {
    const auto [shortest, longest] = std::minmax({size.width, size.height, depth});
    if (shortest >= 1 && longest <= max_box_side) return;
    throw Error{"the box " + format_size(size) + "x" + std::to_string(depth) + " is past the limits of 1 to " +
                std::to_string(max_box_side) + " a side"};
}

void check_sequence_length(std::size_t length) {
    if (length > max_sequence_length)
        throw Error{"the sequence is past the limit of " + std::to_string(max_sequence_length) + " texts and logos"};
}

void check_logo_size(Size size) {
    if (std::int64_t{size.width} * size.height <= max_logo_megapixels * 1'000'000) return;
    throw Error{"the size " + format_size(size) + " is past the limit of " + std::to_string(max_logo_megapixels) +
                " megapixels"};
}

void check_file_size(std::uintmax_t bytes, std::size_t max_mebibytes) {
    if (bytes <= std::uintmax_t{max_mebibytes} << 20U) return;
    const bool in_gibibytes = max_mebibytes % 1024 == 0;
    throw Error{"past the limit of " + std::to_string(max_mebibytes / (in_gibibytes ? 1024 : 1)) +
                (in_gibibytes ? " GiB" : " MiB")};
}

}  // namespace sandglyph::detail
