#pragma once

#include "app/frames/frame_source.hpp"
#include "app/options/settings.hpp"
#include "export/formats.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace sandglyph::player {

using app::default_quality;

/// How a film's frames are put into a file.
struct Encoding {
    Size size;
    int quality = default_quality;  ///< from 1 to 100
    std::int64_t stride = 1;        ///< 1 keeps every frame, and 2 every second one
    int sound_kilobits = 192;       ///< a second

    friend bool operator==(const Encoding&, const Encoding&) = default;
};

/// Looks for the best encoding whose file fits a size, in a few tries, since each writes the whole film.
///
/// The encodings lie along one scale of thrift, from 0 for the one that was asked for to 1 for the smallest. Quality
/// goes first, and then size and rate. A file's size falls about exponentially along that scale.
class SizeSearch {
public:
    SizeSearch(Format format, const app::FrameSource::VideoInfo& film, int quality,
               std::optional<std::uint64_t> max_bytes);

    /// The encoding to try, or none once the search is over.
    [[nodiscard]] std::optional<Encoding> next() const;
    /// Takes the size of the file that `next` gave. Returns whether it fits, and is then the best so far.
    bool record(std::uint64_t bytes);
    /// Says what an encoding lacks of the one that was asked for, as in "640x360 in place of 960x540".
    [[nodiscard]] std::string tradeoffs_of(const Encoding& encoding) const;

private:
    struct Attempt {
        double compression_level = 0;
        double excess = 0;  ///< the logarithm of its size over the most
    };

    [[nodiscard]] Encoding encoding_at(double compression_level) const;
    [[nodiscard]] std::optional<double> next_compression_level() const;

    Format format_;
    app::FrameSource::VideoInfo film_;
    int quality_;
    std::optional<std::uint64_t> max_bytes_;
    std::optional<Attempt> too_large_;
    std::optional<Attempt> fitting_;
    int attempts_ = 0;
};

/// Throws Error for a file that takes at least some bytes, and may take only fewer.
[[noreturn]] void throw_too_large(const std::filesystem::path& file, std::uint64_t max_bytes, std::uint64_t min_bytes);

/// Writes a file's size for a message, as in 4.8 MB.
[[nodiscard]] std::string format_bytes(std::uint64_t bytes);

}  // namespace sandglyph::player
