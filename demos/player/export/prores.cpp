#include "export/film_writers.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdint>
#include <fstream>
#include <string_view>

namespace sandglyph::player {

// The movie's boxes, and the frames inside its mdat box, each start with a length and a type.
bool correct_prores_headers(const std::filesystem::path& movie) {
    constexpr std::streamoff box_header = 8;
    constexpr std::size_t version = 11;
    constexpr std::size_t alpha_type = 25;  // Its upper four bits are reserved, and must be 0.
    std::fstream file{movie, std::ios::in | std::ios::out | std::ios::binary};
    bool corrected = false;
    std::array<char, alpha_type + 1> header{};
    for (std::streamoff at = 0; file.seekg(at).read(header.data(), header.size());) {
        std::streamoff length = 0;
        for (const char byte : std::string_view{header.data(), 4})
            length = length * 256 + static_cast<std::uint8_t>(byte);
        const std::string_view type{&header[4], 4};
        // A length of 1 says that the real one follows, in 64 bits.
        if (type == "mdat") length = length == 1 ? 2 * box_header : box_header;
        if (length < box_header) break;
        if (type == "icpf" && header[version] == 0) {
            header[version] = 1;
            header[alpha_type] &= 0x0f;
            if (!file.seekp(at).write(header.data(), header.size()).flush())
                throw Error{"the movie's headers cannot be written"};
            corrected = true;
        }
        at += length;
    }
    return corrected;
}

}  // namespace sandglyph::player
