#include "import/apng.hpp"

#include "base/pixels.hpp"

#include <sandglyph/error.hpp>

#include <zlib.h>

#include <string>
#include <vector>

namespace sandglyph::player {
namespace {

constexpr std::size_t png_signature_length = 8;

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t length = 4) {
    if (at + length > bytes.size()) throw Error{"a frame is missing"};
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(at, length)) number = number << 8U | static_cast<std::uint8_t>(byte);
    return number;
}

/// Takes a chunk's type and data, and adds its length and its checksum.
std::string png_chunk(const std::string& content) {
    const auto bytes_of = [](auto number) {
        return std::string{static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
                           static_cast<char>(number >> 8U), static_cast<char>(number)};
    };
    return bytes_of(content.size() - 4) + content +
           bytes_of(crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size()));
}

struct ApngFrame {
    std::string_view control;  ///< the data of its fcTL chunk
    std::string data = "IDAT";
};

struct ApngFile {
    explicit ApngFile(std::string_view bytes) {
        for (std::size_t at = png_signature_length; at + 12 <= bytes.size();) {
            const std::string_view type = bytes.substr(at + 4, 4);
            const std::string_view data = bytes.substr(at + 8, big_endian(bytes, at));
            if (type == "IEND") break;
            if (type == "IHDR") header = data;
            if (type == "fcTL") frames.push_back({data});
            if (type == "PLTE" || type == "tRNS" || type == "iCCP") colours += bytes.substr(at, data.size() + 12);
            if (type == "IDAT" && !frames.empty()) frames.back().data += data;
            if (type == "fdAT" && !frames.empty() && data.size() > 4) frames.back().data += data.substr(4);
            at += data.size() + 12;
        }
    }

    std::string_view header;
    std::string colours;
    std::vector<ApngFrame> frames;
};

}  // namespace

void play_apng(std::string_view bytes, const std::function<app::Image(const std::string&)>& decode,
               const std::function<bool(const app::Image&, Seconds)>& show) {
    enum Disposal { keep, clear, restore };
    const ApngFile file{bytes};
    if (file.frames.empty()) return;
    app::Image canvas{{static_cast<int>(big_endian(file.header, 0)), static_cast<int>(big_endian(file.header, 4))},
                      transparent};
    for (const ApngFrame& frame : file.frames) {
        const std::string_view control = frame.control;
        const auto field = [&](std::size_t at, std::size_t length) {
            return static_cast<int>(big_endian(control, at, length) & 0xffffffU);
        };
        const bool blends = field(25, 1) != 0;
        const Rect area{field(12, 4), field(16, 4), field(12, 4) + field(4, 4), field(16, 4) + field(8, 4)};
        if (detail::overlap(area, canvas.bounds()) != area) throw Error{"a frame is outside the picture"};
        const std::string header = "IHDR" + std::string{control.substr(4, 8)}.append(file.header.substr(8));
        const app::Image decoded = decode(std::string{bytes.substr(0, png_signature_length)} + png_chunk(header) +
                                          file.colours + png_chunk(frame.data) + png_chunk("IEND"));
        detail::Array2D<Colour> patch{area};
        if (decoded.size() != detail::size_of(area)) throw Error{"a frame has the wrong size"};
        std::ranges::copy(decoded.pixels(), patch.values().begin());
        const detail::Array2D<Colour> cleared{area, transparent};
        const detail::Array2D<Colour> before = detail::cropped<Colour>(canvas, area);
        if (!blends) canvas.copy(cleared, area);
        detail::lay_over(canvas, patch);
        if (!show(canvas, Seconds{1.0 * field(20, 2) / (field(22, 2) == 0 ? 100 : field(22, 2))})) return;
        if (field(24, 1) != keep) canvas.copy(field(24, 1) == restore ? before : cleared, area);
    }
}

}  // namespace sandglyph::player
