#include "orientation.hpp"

#include "base/rects.hpp"

#include <filesystem>
#include <fstream>
#include <string_view>

namespace sandglyph::detail {
namespace {

constexpr std::size_t upright_orientation = 1;

/// Reads the orientation, from 1 to 8, in the first directory of a TIFF structure.
std::size_t orientation_in(std::string_view tiff) {
    const bool is_big_endian = tiff.starts_with("MM");
    const auto number_at = [&](std::size_t offset, std::size_t bytes) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < bytes && offset < tiff.size() && offset + bytes <= tiff.size(); ++i)
            value = value << 8U | static_cast<unsigned char>(tiff[offset + (is_big_endian ? i : bytes - 1 - i)]);
        return value;
    };
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t entry_bytes = 12;
    const std::size_t directory = number_at(4, 4);
    for (std::size_t i = 0; i < number_at(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entry_bytes;
        if (number_at(entry, 2) == orientation_tag) return number_at(entry + 8, 2);
    }
    return upright_orientation;
}

std::size_t orientation_of(const std::string& path) {
    using namespace std::string_view_literals;
    // EXIF is the first or the second segment of a JPEG, and a segment has at most 64 KiB.
    std::string start(std::size_t{128} * 1024, '\0');
    std::ifstream file{std::filesystem::path{std::u8string{path.begin(), path.end()}}, std::ios::binary};
    file.read(start.data(), std::ssize(start));
    constexpr std::string_view header = "Exif\0\0"sv;
    const std::size_t found = start.find(header);
    if (!start.starts_with("\xff\xd8") || found == std::string::npos) return upright_orientation;
    return orientation_in(std::string_view{start}.substr(found + header.size()));
}

}  // namespace

void turn_upright(Logo& picture, const std::string& path) {
    const std::size_t orientation = orientation_of(path);
    if (orientation <= upright_orientation || orientation > 8) return;
    const bool transposes = orientation >= 5;
    const bool mirrors_across = orientation % 4 >= 2;
    const bool mirrors_down = orientation % 4 == 3 || orientation % 4 == 0;
    const Size stored = picture.size;
    const Size size = transposes ? Size{stored.height, stored.width} : stored;
    std::vector<Colour> pixels;
    pixels.reserve(picture.pixels.size());
    for_each_point(rect_of(size), [&](Point pixel) {
        const int x = mirrors_across ? size.width - 1 - pixel.x : pixel.x;
        const int y = mirrors_down ? size.height - 1 - pixel.y : pixel.y;
        pixels.push_back(picture.pixels[offset_in(rect_of(stored), transposes ? Point{y, x} : Point{x, y})]);
    });
    picture.size = size;
    picture.pixels = std::move(pixels);
}

}  // namespace sandglyph::detail
