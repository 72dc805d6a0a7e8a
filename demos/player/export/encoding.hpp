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

    /// Returns the rate at which the frames that are kept take as long as the whole film.
    [[nodiscard]] double rate_for(const app::FrameSource::VideoInfo& film) const;

    friend bool operator==(const Encoding&, const Encoding&) = default;
};

/// Looks for the best encoding whose file fits a size, in a few attempts, since each writes the whole film.
///
/// It searches over one compression level, from 0 for the requested encoding to 1 for the smallest. As the level rises,
/// the quality falls first, and then the frame's size and rate. The file shrinks about exponentially with the level.
class SizeSearch {
public:
    SizeSearch(Format format, const app::FrameSource::VideoInfo& film, int quality,
               std::optional<std::uint64_t> max_bytes);

    /// The encoding to try, or none once the search is over.
    [[nodiscard]] std::optional<Encoding> next() const;
    /// Takes the size of the file that `next` gave. Returns whether it fits, and is then the best so far.
    bool record(std::uint64_t bytes);
    /// Lists how an encoding differs from the requested one, as in "640x360 in place of 960x540".
    [[nodiscard]] std::string tradeoffs_of(const Encoding& encoding) const;

private:
    struct Attempt {
        double compression_level = 0;
        double excess = 0;  ///< the logarithm of the file's size divided by the limit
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

/// Throws Error for a file that takes `min_bytes` at its smallest, which is past the limit of `max_bytes`.
[[noreturn]] void throw_too_large(const std::filesystem::path& file, std::uint64_t max_bytes, std::uint64_t min_bytes);

/// Writes a file's size for a message, as in 4.8 MB.
[[nodiscard]] std::string format_bytes(std::uint64_t bytes);

}  // namespace sandglyph::player
