#include "import/truncation.hpp"

#include <cstdint>

namespace sandglyph::player {
namespace {

enum class Order { big, little };

/// Bytes past the end read as 0.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t length = 1, Order order = Order::big) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const std::size_t index = at + (order == Order::big ? i : length - 1 - i);
        number = number << 8U | (index < bytes.size() ? static_cast<std::uint8_t>(bytes[index]) : 0U);
    }
    return number;
}

// Segments are stepped over, since a thumbnail in one has an end of its own.
bool jpeg_has_end(std::string_view bytes) {
    for (std::size_t at = 2; (at = bytes.find('\xff', at)) != std::string_view::npos;) {
        const std::size_t marker = number_at(bytes, ++at);
        if (marker == 0xd9) return true;
        const bool has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);
        if (has_length) at += 1 + number_at(bytes, at + 1, 2);
    }
    return false;
}

bool png_has_end(std::string_view bytes) {
    for (std::size_t at = 8; at + 8 <= bytes.size(); at += 12 + number_at(bytes, at, 4)) {
        if (bytes.substr(at + 4, 4) == "IEND") return true;
    }
    return false;
}

// Only the first frame is used.
bool gif_has_frame(std::string_view bytes) {
    const auto palette_size = [&](std::size_t flags_at) {
        const std::size_t flags = number_at(bytes, flags_at);
        return (flags & 0x80U) != 0 ? std::size_t{6} << (flags & 7U) : 0;
    };
    for (std::size_t at = 13 + palette_size(10); at < bytes.size(); ++at) {
        const bool frame = bytes[at] == ',';
        at += frame ? 11 + palette_size(at + 9) : 2;
        while (number_at(bytes, at) != 0) at += 1 + number_at(bytes, at);
        if (frame) return at < bytes.size();
    }
    return false;
}

bool bmp_has_rows(std::string_view bytes) {
    const auto field = [&](std::size_t at, std::size_t length) { return number_at(bytes, at, length, Order::little); };
    const bool old_header = field(14, 4) == 12;
    const bool run_lengths = !old_header && (field(30, 4) == 1 || field(30, 4) == 2);
    const std::size_t row_bits = old_header ? field(18, 2) * field(24, 2) : field(18, 4) * field(28, 2);
    const std::int64_t rows =
        old_header ? static_cast<std::int64_t>(field(20, 2)) : static_cast<std::int32_t>(field(22, 4));
    const std::size_t length =
        run_lengths ? field(34, 4) : (row_bits + 31) / 32 * 4 * static_cast<std::size_t>(rows < 0 ? -rows : rows);
    return bytes.size() >= field(10, 4) + length;
}

}  // namespace

bool is_cut_off(std::string_view bytes) {
    if (bytes.starts_with("\xff\xd8")) return !jpeg_has_end(bytes);
    if (bytes.starts_with("\x89PNG")) return !png_has_end(bytes);
    if (bytes.starts_with("GIF8")) return !gif_has_frame(bytes);
    if (bytes.starts_with("RIFF")) return bytes.size() < 8 + number_at(bytes, 4, 4, Order::little);
    return bytes.starts_with("BM") && !bmp_has_rows(bytes);
}

}  // namespace sandglyph::player
