#include "export/encoding.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

/// The compression level at which the picture starts to shrink. An APNG is lossless, so it starts there.
constexpr double shrinks_from = 0.25;

double fraction_between(double compression_level, double from, double to) {
    return std::clamp((compression_level - from) / (to - from), 0.0, 1.0);
}

}  // namespace

double Encoding::rate_for(const app::FrameSource::VideoInfo& film) const {
    const std::int64_t kept = (film.frames + stride - 1) / stride;
    return film.fps * (static_cast<double>(kept) / static_cast<double>(film.frames));
}

SizeSearch::SizeSearch(Format format, const app::FrameSource::VideoInfo& film, int quality,
                       std::optional<std::uint64_t> max_bytes)
    : format_{format}, film_{film}, quality_{quality}, max_bytes_{max_bytes} {}

Encoding SizeSearch::encoding_at(double compression_level) const {
    constexpr double lowest_quality = 35;
    constexpr double min_scale = 0.12;
    if (compression_level == 0) return {film_.size, quality_};
    if (format_ == Format::apng) compression_level = std::lerp(shrinks_from, 1.0, compression_level);
    const double scale = std::pow(min_scale, fraction_between(compression_level, shrinks_from, 1));
    const auto scaled = [&](int side) {
        return scale == 1 ? side : std::max(2, 2 * static_cast<int>(std::lround(side * scale / 2)));
    };
    const double quality =
        std::lerp(quality_, std::min<double>(quality_, lowest_quality), fraction_between(compression_level, 0, 0.4));
    const bool halves_rate =
        film_.fps >= (compression_level > 0.7 ? 20 : 48) && compression_level > 0.3 && film_.frames > 2;
    return {{scaled(film_.size.width), scaled(film_.size.height)},
            format_ == Format::apng ? quality_ : static_cast<int>(std::lround(quality)),
            halves_rate ? 2 : 1,
            static_cast<int>(std::lround(Encoding{}.sound_kilobits *
                                         std::pow(1.0 / 6, fraction_between(compression_level, 0.3, 0.9))))};
}

std::optional<double> SizeSearch::next_compression_level() const {
    constexpr int max_attempts = 6;
    constexpr double close_enough = -0.1;
    constexpr double aim = close_enough / 2;
    constexpr double typical_slope = 6;
    if (attempts_ == 0) return 0;
    if (!too_large_ || too_large_->compression_level == 1) return std::nullopt;
    if (!fitting_)
        return std::min(1.0, too_large_->compression_level + attempts_ * (too_large_->excess - aim) / typical_slope);
    if (fitting_->excess > close_enough || attempts_ >= max_attempts) return std::nullopt;
    const double fraction = (too_large_->excess - aim) / (too_large_->excess - fitting_->excess);
    return std::lerp(too_large_->compression_level, fitting_->compression_level, std::clamp(fraction, 0.1, 0.9));
}

std::optional<Encoding> SizeSearch::next() const {
    const auto compression_level = next_compression_level();
    if (!compression_level || (fitting_ && encoding_at(*compression_level) == encoding_at(fitting_->compression_level)))
        return std::nullopt;
    return encoding_at(*compression_level);
}

bool SizeSearch::record(std::uint64_t bytes) {
    const bool fits = bytes <= max_bytes_.value_or(bytes);
    const Attempt result{next_compression_level().value_or(0),
                         std::log(static_cast<double>(bytes) / static_cast<double>(max_bytes_.value_or(bytes)))};
    (fits ? fitting_ : too_large_) = result;
    ++attempts_;
    return fits;
}

std::string SizeSearch::tradeoffs_of(const Encoding& encoding) const {
    std::string tradeoffs;
    const auto add = [&](const std::string& now, const std::string& asked, const std::string& unit) {
        if (now != asked) tradeoffs += (tradeoffs.empty() ? "" : ", ") + now + unit + " in place of " + asked;
    };
    add(detail::format_size(encoding.size), detail::format_size(film_.size), "");
    const auto rounded = [](double rate) { return detail::format_number(std::round(rate * 100) / 100); };
    add(rounded(encoding.rate_for(film_)), rounded(film_.fps), " frames a second");
    if (encoding.quality != quality_) add("quality " + std::to_string(encoding.quality), std::to_string(quality_), "");
    return tradeoffs;
}

void throw_too_large(const std::filesystem::path& file, std::uint64_t max_bytes, std::uint64_t min_bytes) {
    throw Error{"'" + file.string() + "' cannot be made to fit " + format_bytes(max_bytes) +
                ": at its smallest it takes " + format_bytes(min_bytes)};
}

std::string format_bytes(std::uint64_t bytes) {
    const bool large = bytes >= 1'000'000;
    return detail::format_number(std::round(static_cast<double>(bytes) / (large ? 1e4 : 1e3)) / (large ? 100 : 1)) +
           (large ? " MB" : " kB");
}

}  // namespace sandglyph::player
